import json
from xml.etree import ElementTree

import pytest
from typer import Typer
from typer.testing import CliRunner

from anamnese.cli.measure import command as measure_command
from anamnese.dialogue.measurement.measure import measure
from anamnese.errors import InputError

DUTCH = """Arts: Goedemorgen, hoe gaat het met u sinds de vorige keer?
Patiënt: Nou, eh, ik ben de hele dag zo moe, en ik slaap ook slecht."""
FRENCH = """Médecin: Bonjour, qu'est-ce qui vous amène aujourd'hui ?
Patient: Eh bien, euh, j'ai mal au dos depuis une bonne semaine."""


def printed(*arguments):
    app = Typer()
    app.command()(measure_command)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture
def table(tmp_path, jsonl):
    rows = [{"id": "a", "dialogue": DUTCH}, {"id": "b", "dialogue": FRENCH}, {"id": "c", "dialogue": ""}]
    return jsonl(tmp_path / "$talks_$.jsonl", rows)


def test_json_has_each_dialogue_in_its_language_and_null_for_what_it_lacks(table):
    result = json.loads(printed(table, "--json"), parse_constant=pytest.fail)
    assert [(d["id"], d["lang"], d["alternation"], d["msttr"]) for d in result["dialogues"]] == [
        ("a", "nl", 1, None),
        ("b", "fr", 1, None),
    ]
    summary = result["summary"]
    assert (summary["dialogues"], summary["turns"], summary["msttr"]) == (2, 2, None)
    assert [(source["name"], source["lang"]) for source in summary["sources"]] == [
        (table.name, "fr"),
        (table.name, "nl"),
    ]
    assert "'c'" in summary["notes"][0]


def test_the_table_sets_figures_beside_real_ranges_and_their_caveats(table):
    dutch = printed(table).split("Dialogues in nl")[1]
    assert next(line for line in dutch.splitlines() if "turns" in line).split()[:4] == ["turns", "2.00", "below", "334"]
    assert "not medical; little or no punctuation" in dutch
    assert "PriMock57 (en)" in dutch


def test_a_reference_replaces_the_profiles_of_its_language(table, tmp_path):
    (tmp_path / "real.txt").write_text(f"{DUTCH}\n{DUTCH}", "utf-8")
    result = measure(table, reference=[tmp_path / "real.txt"])
    french, dutch = result.languages
    assert [reference.figures["turns"].range for reference in dutch.references] == [(4, 4)]
    assert french.references[0].name == "SimSamu"
    assert "no dialogue in fr" in result.notes[-1]


def test_the_plot_keeps_names_as_text(table, tmp_path):
    measure(table, plot=tmp_path / "plot.svg")
    text = " ".join(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())
    assert all(part in text for part in (table.name, "IFADV: not medical", "spokenness"))


def test_the_given_language_wins_over_the_rows(tmp_path, jsonl):
    path = jsonl(tmp_path / "a.jsonl", [{"dialogue": DUTCH, "lang": "de"}])
    assert measure(path, lang="NL").dialogues[0].lang == "nl"
    with pytest.raises(InputError, match="no language pack for 'de'"):
        measure(path)


def test_bad_usage_is_refused(table, tmp_path):
    (tmp_path / "empty.txt").touch()
    with pytest.raises(InputError, match="every dialogue is empty"):
        measure(tmp_path / "empty.txt")
    with pytest.raises(InputError, match="picture format"):
        measure(table, plot=tmp_path / "plot.txt")
    with pytest.raises(InputError, match="no such file"):
        measure(table, reference=tmp_path / "absent")


def test_an_overlay_adds_a_topic(table, tmp_path):
    (tmp_path / "own" / "nl").mkdir(parents=True)
    (tmp_path / "own" / "nl" / "conversation.yaml").write_text("topics: {sleep: [slaap*, moe]}")
    assert measure(table, knowledge=tmp_path / "own").dialogues[0].topic_mentions["sleep"] == 2


@pytest.fixture(scope="module")
def public(public_data):
    result = measure(public_data / "dialogues")
    return result, {source.name: source for language in result.languages for source in language.sources}


@pytest.mark.parametrize(
    ("name", "count", "row"),
    [
        ("primock57", 57, (94, 0.796, 10, 36, 0.21, 4.46, 0.744)),
        ("simsamu", 61, (45, 0.907, 9, 29, 0.20, 3.07, 0.697)),
        ("ifadv.csv", 20, (334, 0.496, 6, 24, 0.35, 3.01, 0.736)),
    ],
)
def test_independent_figures_are_reproduced(public, name, count, row):
    metrics = "turns alternation words_per_turn_median words_per_turn_p90 short_turn_share fillers_per_100_words msttr"
    source = public[1][name]
    assert source.dialogues == count
    assert [source.figures[metric].value for metric in metrics.split()] == pytest.approx(row, rel=0.03)


def test_real_speech_ranks_above_written_dialogues(public):
    ranges = {name: source.figures["spokenness"].range for name, source in public[1].items()}
    written = ranges.pop("mts-dialog.csv")
    assert len(ranges) == 4
    assert all(low > written[1] for low, _ in ranges.values())


def test_the_shipped_profiles_are_current(public):
    result, sources = public
    for reference in (r for language in result.languages for r in language.references if not r.borrowed):
        source = sources.get(reference.name.lower()) or sources[f"{reference.name.lower()}.csv"]
        for metric, figure in reference.figures.items():
            assert figure.value == pytest.approx(source.figures[metric].value, abs=1e-4), "run compile_profiles.py"
