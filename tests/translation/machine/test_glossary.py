import pytest

from anamnese.clinical.knowledge import Knowledge
from anamnese.errors import InputError
from anamnese.translation.machine.glossary import load_glossary
from anamnese.translation.machine.packs import load_target
from anamnese.translation.machine.terminology import Terminology


def terms_of(source, lang="fr", knowledge=None):
    return [use.translation for use in load_glossary(Knowledge.at(knowledge), lang).uses(source)]


def mended(source, translation, lang="fr", knowledge=None):
    packs = Knowledge.at(knowledge)
    glossary = load_glossary(packs, lang)
    mend = Terminology(glossary, load_target(packs, lang)).mend(glossary.uses(source), translation)
    return mend and mend.prefix


def test_french_has_over_300_entries_and_each_is_reachable():
    glossary = load_glossary(Knowledge(), "fr")
    assert len(glossary.terms) > 300
    for english, term in glossary.terms.items():
        if not (term.when or term.capitals):
            assert [use.term for use in glossary.uses(english)] == [term], english


@pytest.mark.parametrize(
    ("source", "terms"),
    [
        ("my period is late", ["règles"]),
        ("Periods are irregular", ["règles"]),
        ("over a period of time in pregnancy", []),
        ("the incubation period is short", []),
        ("during this period I was pregnant", []),
        ("a 3-month period", []),
        ("two ovarian cysts and pregnancy tests", ["kystes ovariens", "tests de grossesse"]),
        ("I caught a cold last week", ["rhume"]),
        ("a cold drink", []),
        ("yellow discharge", ["écoulement"]),
        ("discharge from hospital", []),
        ("hearing aids", []),
        ("I keep sneezing, with bloating", ["ballonnements"]),
        ("an X-ray, and PCOS", ["radiographie", "SOPK"]),
        ("no blood. Test again", []),
        ("https://example.org/pcos", []),
    ],
)
def test_a_term_counts_only_where_it_means_that(source, terms):
    assert terms_of(source) == terms


@pytest.mark.parametrize(
    ("source", "translation", "prefix"),
    [
        ("My period is late", "Ma période est tardive", "Mes règles"),
        ("since my last period", "depuis ma dernière période", "depuis mes dernières règles"),
        ("the start of my period", "le début de la période", "le début des règles"),
        ("I had no period", "Je n'ai pas eu de période", "Je n'ai pas eu de règles"),
        ("signs of a normal period", "signes d'une période normale", "signes de règles"),
        ("the result of the ultrasound", "le résultat de l’ultrason", "le résultat de l’échographie"),
        ("at the ultrasound", "aux ultrasons", "à l'échographie"),
        ("I had an ultrasound", "J'ai eu des ultrasons", "J'ai eu une échographie"),
        ("my scan", "ma numérisation", "mon examen d'imagerie"),
        ("this ultrasound", "cet ultrason", "cette échographie"),
        ("the IUD", "L'IUD est là", "Le stérilet"),
        ("I have PCOS", "J'ai PCOS", "J'ai un SOPK"),
        ("PCOS is common", "PCOS est fréquent", "Le SOPK"),
        ("I have HIV", "J'ai HIV", "J'ai le VIH"),
        ("the hernia", "l'hernie", "la hernie"),
        ("a small miscarriage", "un petit fausse couche", "une petite fausse couche"),
        ("take paracetamol", "prenez du paracetamol", "prenez du paracétamol"),
        ("a pap smear", "un frottis de Pap", "un frottis"),
        ("two pap smears", "les frottis", None),
        ("my period, after a period of rest", "mes règles, après une période de repos", None),
        (
            "A period of rest, then my period",
            "Une période de repos, puis ma période",
            "Une période de repos, puis mes règles",
        ),
    ],
)
def test_a_mended_term_agrees(source, translation, prefix):
    assert mended(source, translation) == prefix


def test_dutch_has_the_language_packs_names_and_its_own():
    assert terms_of("shortness of breath after a miscarriage", "nl") == ["kortademigheid", "miskraam"]
    assert mended("The IUD hurts", "De IUD doet pijn", "nl") == "Het spiraaltje"
    assert mended("shortness of breath", "ademnood", "nl") is None


def test_a_user_adds_and_overrides_entries(overlay):
    folder = overlay("fr/glossary.yaml", "terms:\n  pcos: SMOP\n  Baby Blues: {to: déprime, gender: f}\n")
    assert terms_of("PCOS, baby blues and a fibroid", knowledge=folder) == ["SMOP", "déprime", "fibrome"]
    assert mended("the baby blues", "le baby blues", knowledge=folder) == "la déprime"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{to: x, gender: n}", "gender is one of m, f"),
        ("{to: x, when: ['(']}", "invalid regular expression"),
        ("{translation: x}", "unknown key"),
        ("''", "flare"),
    ],
)
def test_a_bad_entry_is_named(overlay, entry, message):
    with pytest.raises(InputError, match=f"glossary.yaml.*{message}"):
        terms_of("", knowledge=overlay("fr/glossary.yaml", f"terms:\n  flare: {entry}\n"))
