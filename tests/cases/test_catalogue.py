import re
from collections import Counter
from dataclasses import replace

import pytest

from anamnese.api import InputError, Level, Vitals, build_triage, read_text
from anamnese.cases.catalogue import load_catalogue
from anamnese.cases.fidelity import contradiction
from anamnese.cases.markup import Agreement, agree
from anamnese.cases.narration import load_narrator
from anamnese.cases.patients import load_sampler
from anamnese.clinical.knowledge import Knowledge
from anamnese.runtime.seeds import random_for

KNOWLEDGE = Knowledge()
CATALOGUE = load_catalogue(KNOWLEDGE)


def patients(each):
    sampler = load_sampler(KNOWLEDGE)
    return [sampler.draw(key, random_for(0, key, n)) for key in CATALOGUE.presentations for n in range(each)]


@pytest.fixture
def documented_overlay(root, tmp_path):
    """The presentation that docs/knowledge.md adds."""
    blocks = re.findall(r"`DIR/(\S+)`.*?```yaml\n(.*?)```", (root / "docs/knowledge.md").read_text("utf-8"), re.S)
    for name, content in blocks:
        (tmp_path / "knowledge" / name).parent.mkdir(parents=True)
        (tmp_path / "knowledge" / name).write_text(content)
    return tmp_path / "knowledge"


def test_breadth():
    presentations = CATALOGUE.presentations.values()
    assert len({presentation.complaint for presentation in presentations}) >= 60
    assert min(Counter(presentation.level for presentation in presentations)[level] for level in Level) >= 100


def test_patients_fit_their_presentation():
    rule = load_sampler(KNOWLEDGE).rule
    for patient in patients(20):
        presentation = CATALOGUE.presentations[patient.presentation_id]
        facts = patient.signs + patient.history
        assert presentation.age[0].days <= patient.age.days <= presentation.age[1].days
        assert presentation.sex in (None, patient.sex)
        assert not CATALOGUE.asserted_by(facts) & CATALOGUE.denied_by(facts)
        for reason in rule.criteria_met(patient.age.years, patient.vitals, []):
            assert reason.level.urgency <= presentation.level.urgency, (patient, reason)


@pytest.mark.parametrize("lang", KNOWLEDGE.languages)
def test_vignettes_state_their_figures_and_show_no_markup(lang):
    narrator = load_narrator(KNOWLEDGE, lang)
    figures = read = 0
    for n, patient in enumerate(patients(2)):
        vignette = narrator.tell(patient, random_for(0, n))
        assert not re.search(r"[{}\[\]|$]|  ", vignette.text), vignette.text
        stated = vignette.patient.vitals.stated()
        assert set(CATALOGUE.presentations[patient.presentation_id].decisive) - {"onset", "pain"} <= stated.keys()
        reading = read_text(vignette.text, lang)
        figures += len(stated) + 1
        read += len(stated.items() & reading.vitals.stated().items()) + (reading.age == patient.age)
    assert read >= 0.99 * figures


def test_agreement():
    phrase = "<je suis|{il|elle} est> tombé{|e} sur la hanche [droite|gauche]"
    assert agree(phrase, Agreement(female=True, left=True)) == "elle est tombée sur la hanche gauche"
    assert agree(phrase, Agreement(third_person=False)) == "je suis tombé sur la hanche droite"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Fever, no vomiting. HR 120.", None),
        ("Burning like an oven.", None),
        ("Fever. HR 80.", "heart_rate 120 reads as 80"),
        ("No fever.", "fever reads as denied"),
        ("Fever and vomiting.", "denied vomiting reads as present"),
    ],
)
def test_only_a_contradiction_is_a_fault(text, verdict):
    facts = {"signs": ("common/fever", "common/no_vomiting"), "history": (), "vitals": Vitals(heart_rate=120)}
    assert contradiction(replace(patients(1)[0], **facts), read_text(text, "en"), CATALOGUE) == verdict


def test_the_documented_presentation_reaches_the_corpus(documented_overlay, tmp_path):
    options = {
        "size": 3000,
        "languages": ["en"],
        "answer_language": "patient",
        "knowledge": documented_overlay,
    }
    corpus = build_triage(tmp_path / "corpus", **options)
    assert any("spinal_decompression_sickness" in path.read_text() for path in corpus.path.glob("sft/*"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("sort: 2", "sort: 5", "sort 5 is CONSULTATION_DIFFEREE"),
        ("level: URGENCE_VITALE", "level: URGENT", "level"),
        ("may_have", "might_have", "might_have: unknown key"),
        ("[fatigue,", "[tiredness,", "unknown sign 'tiredness'"),
        ("focal_weakness", "weak_legs", "unknown concept 'weak_legs'"),
        ("18 years to 65 years", "adult", "write a range"),
        ("sort: 2", "sort: 2\n    sort: 1", "line 10: invalid YAML: 'sort' appears twice"),
    ],
)
def test_an_invalid_entry_names_its_file_and_cause(documented_overlay, tmp_path, old, new, cause):
    path = documented_overlay / "presentations/diving.yaml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=rf"diving\.yaml.*{re.escape(cause)}"):
        build_triage(tmp_path / "corpus", knowledge=documented_overlay)


def test_a_presentation_without_wording_is_refused(documented_overlay, tmp_path):
    with pytest.raises(InputError, match=r"(fr|nl)/phrases/diving\.yaml: this file is missing"):
        build_triage(tmp_path / "corpus", size=30, knowledge=documented_overlay)
