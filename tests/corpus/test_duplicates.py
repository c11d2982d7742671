import pytest

from anamnese.corpus.duplicates import Copies, Duplicates

CASE = (
    "Homme de 54 ans amené par sa fille pour une douleur thoracique qui serre depuis le début de la matinée, "
    "avec des sueurs, des nausées et une grande fatigue. TA 120/80."
)


@pytest.mark.parametrize(
    ("other", "verdict"),
    [
        (CASE.upper().replace("É", "E") + "  !", ("exact", "first")),
        (CASE.replace("grande", "forte"), ("near", "first")),
        (CASE.replace("120/80", "70/40"), None),
        ("Femme de 54 ans qui tousse. TA 120/80.", None),
    ],
)
def test_duplicates(other, verdict):
    seen = Duplicates()
    assert seen.admit("first", CASE) is None
    assert seen.admit("second", other) == verdict


def test_near_duplicates_with_other_facts_both_stay():
    seen = Duplicates()
    seen.admit("first", CASE, "vital")
    assert seen.admit("second", CASE.replace("avec des", "sans"), "moderate") is None


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        (CASE.replace("54", "61").replace("120/80", "90/60"), True),
        (
            f"Bonjour docteur. {CASE} Que faut-il faire maintenant, et à qui faut-il téléphoner ce soir ?",
            True,
        ),
        (CASE[:110], True),
        ("douleur thoracique", False),
        ("Homme de 54 ans amené pour une entorse de la cheville survenue au football hier soir.", False),
    ],
)
def test_copies(text, copies):
    protected = Copies()
    protected.add("case", CASE)
    assert protected.copied_by(text) == (["case"] if copies else [])


@pytest.mark.parametrize("text", ["Fièvre", "chest pain since noon"])
def test_a_short_text_is_still_copied_by_itself(text):
    protected = Copies()
    protected.add("case", text)
    assert protected.copied_by(text.upper()) == ["case"]
