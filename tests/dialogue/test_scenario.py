import shutil

import pytest

from anamnese.api import InputError, build_dialogues

SCENARIO, PACK = "scenarios/ankles.yaml", "nl/scenarios/ankles.yaml"


@pytest.mark.parametrize(
    ("file", "right", "wrong", "message"),
    [
        (SCENARIO, "{oedema: ", "{odema: ", "facts > weeks: 'odema'"),
        (SCENARIO, '"150"', '"age.real"', "may hold only names"),
        (SCENARIO, '"150"', "\"open('x')\"", "uses 'open'"),
        (SCENARIO, '"150"', '"150 +"', "not an expression"),
        (SCENARIO, '"150"', '"none > 1"', "Guard a fact"),
        (SCENARIO, "concept: itching", "concept: itch", "unknown concept"),
        (SCENARIO, "for $weeks", "for $days", "ankles > tell: 'days'"),
        (SCENARIO, "{oedema: ", "{itching: ", r"says \$weeks, which is none"),
        (SCENARIO, "act: agreement", "act: farewell", "belongs in `closing`"),
        (SCENARIO, "act: agreement,", "act: agreement, when: \"said('stop')\",", "names no move"),
        (SCENARIO, "    water_pill:\n", "    water_pill:\n      when: itching\n", "medication has no move"),
        (PACK, "al ~ $weeks weken", "al weken", r"ankles > tell.*must hold \$weeks"),
        (PACK, '    no_itch: ["Nee."]\n', "", "no phrases for ankles.no_itch"),
        (PACK, "  medication: {name", "  drugs: {name", "no name and terms for medication"),
    ],
)
def test_a_fault_in_a_users_scenario_is_named(clinic, tmp_path, file, right, wrong, message):
    own = shutil.copytree(clinic, tmp_path / "own")
    (own / file).write_text((own / file).read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(InputError, match=message):
        build_dialogues(tmp_path / "out", size=1, scenarios=["ankles"], knowledge=own)
    assert not (tmp_path / "out").exists()
