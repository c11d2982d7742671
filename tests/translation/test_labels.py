import csv

import pytest

from anamnese.clinical.knowledge import Knowledge
from anamnese.errors import InputError
from anamnese.translation.labels import load_scheme, suggest

BUNDLED = Knowledge()

SUGGESTIONS = {
    "I still haven't got my period.": ["late_period"],
    "My periods are not regular and I have PCOS.": ["irregular_periods", "polycystic_ovary_syndrome"],
    "Spotting and pain in my lower belly.": ["vaginal_bleeding", "pelvic_pain"],
    "Smelly discharge, and itching around the vulva.": ["vaginal_discharge", "vulvovaginal_complaint"],
    "Is it a UTI or chlamydia?": ["urinary_tract_infection", "sexually_transmitted_infection"],
    "We didn't use a condom so she took plan B.": ["unprotected_sex", "emergency_contraception"],
    "I want emergency contraception.": ["emergency_contraception"],
    "I have a Mirena. The pregnancy test was negative.": ["contraception", "possible_pregnancy"],
    "I don't know if I am pregnant.": ["possible_pregnancy"],
    "I did a pregnancy test, and I am 7 weeks pregnant.": ["pregnancy"],
    "I had a missed abortion in 2019, then an ectopic.": ["miscarriage", "ectopic_pregnancy"],
    "I want to terminate this.  Is misoprostol safe?": ["abortion"],
    "Since my c-section my nipples are sore.": ["childbirth", "breast_complaint"],
    "I can't get pregnant. There is a cyst on my right ovary.": ["conceiving", "ovarian_cyst"],
    "Will fibroids shrink at the menopause?": ["uterine_disorder", "menopause"],
    "No bleeding, cramps or discharge.": [],
    "I am not on birth control and I am not pregnant.": [],
    "I have not missed a period.": [],
    "No fever spotting since Monday": ["vaginal_bleeding"],
    "My gums are bleeding since my discharge from hospital.": [],
}


@pytest.mark.parametrize(("question", "labels"), SUGGESTIONS.items())
def test_suggestions(question, labels):
    assert suggest(question, "women", BUNDLED) == labels


def test_every_label_is_named_in_each_language_and_has_an_example():
    labels = load_scheme("women", BUNDLED).labels
    assert all(label.names.keys() == {"en", "fr", "nl"} for label in labels.values())
    assert labels.keys() == {label for suggested in SUGGESTIONS.values() for label in suggested}


def test_general_medicine_has_no_scheme():
    assert load_scheme("general", BUNDLED) is None
    assert suggest("My period is late.", "general", BUNDLED) == []


def test_each_identifier_is_that_of_the_same_concept_in_medquad(public_data):
    with (public_data / "labels/umls-concepts.tsv").open(encoding="utf-8") as file:
        known = {
            (row["name"].lower().removesuffix("s"), cui)
            for row in csv.DictReader(file, delimiter="\t")
            for cui in row["cuis"].split("|")
        }
    known.add(("vaginal discharge", "C0227791"))  # Stated in the MedDialog-FR paper.
    synonyms = {"sexually transmitted infection": "sexually transmitted disease"}
    ours = {(label.names["en"], label.umls) for label in load_scheme("women", BUNDLED).labels.values() if label.umls}
    assert ours
    assert {(synonyms.get(name, name), cui) for name, cui in ours} <= known


def with_label(folder, label):
    (folder / "labels").mkdir()
    (folder / "labels/women.yaml").write_text(f"labels: {{prolapse: {label}}}")
    return Knowledge.at(folder)


def test_a_user_adds_a_label(tmp_path):
    knowledge = with_label(tmp_path, "{names: {en: prolapse}, terms: ['prolaps*']}")
    assert suggest("A prolapse since the menopause.", "women", knowledge) == ["menopause", "prolapse"]


@pytest.mark.parametrize(("key", "cause"), [("umls: '42'", "prolapse > umls"), ("unless: [other]", "'other'")])
def test_a_faulty_label_is_named(tmp_path, key, cause):
    with pytest.raises(InputError, match=cause):
        load_scheme("women", with_label(tmp_path, f"{{names: {{en: prolapse}}, {key}}}"))
