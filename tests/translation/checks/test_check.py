import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anamnese.clinical.knowledge import Knowledge
from anamnese.errors import InputError
from anamnese.translation.checks.check import check_translation
from anamnese.translation.checks.flags import Flag, blocks, risk

POSTS = {
    "fr": [
        (
            "Hello doctor. I have not slept well for 4 months, and I take no medicine. My sister thinks it is stress.",
            "Bonjour docteur. Je ne dors pas bien depuis 4 mois, et je ne prends aucun médicament. "
            "Ma sœur pense que c'est le stress.",
        ),
        (
            "Thank you for your patience with my questions. I do not want another operation. I had 6 scans in 2019.",
            "Merci de votre patience avec mes questions. Je ne veux pas d'autre opération. J'ai eu 6 scanners en 2019.",
        ),
    ],
    "nl": [
        (
            "Hello doctor. I have not slept well for 4 months, and I take no medicine. My sister thinks it is stress.",
            "Dag dokter. Ik slaap al 4 maanden niet goed, en ik neem geen medicijnen. "
            "Mijn zus denkt dat het stress is.",
        ),
        (
            "Thank you for your patience with my questions. I do not want another operation. I had 6 scans in 2019.",
            "Bedankt voor uw geduld met mijn vragen. Ik wil geen nieuwe operatie. Ik had 6 scans in 2019.",
        ),
    ],
}


def pairs_in(lang):
    lines = (Path(__file__).parent / f"pairs-{lang}.txt").read_text("utf-8").splitlines()
    return [(lang, *map(str.strip, line.split("|"))) for line in lines if line and not line.startswith("#")]


def check(source, target, lang="fr"):
    return check_translation(source, target, lang, Knowledge())


@pytest.mark.parametrize(("lang", "expected", "source", "target"), [*pairs_in("fr"), *pairs_in("nl")])
def test_pairs(lang, expected, source, target):
    assert {flag.kind for flag in check(source, target, lang)} == set(expected.split()) - {"-"}


@pytest.mark.parametrize("lang", ["fr", "nl"])
@pytest.mark.parametrize("punctuated", [True, False])
def test_one_fault_is_found_in_a_long_post(lang, punctuated):
    before, after = POSTS[lang]

    def kinds(source, target):
        texts = [f"{before[0]} {source} {after[0]}", f"{before[1]} {target} {after[1]}"]
        return {flag.kind for flag in check(*(t if punctuated else t.replace(". ", " ").lower() for t in texts), lang)}

    assert kinds("", "") == set()
    grave = {"dose", "number", "unit", "frequency", "duration", "negation", "side", "drug"}
    assert [pair for pair in pairs_in(lang) if pair[1] in grave and not kinds(*pair[2:]) & grave] == []


def test_a_negation_added_far_away_does_not_answer_for_a_lost_one():
    (english, french), _ = POSTS["fr"]
    flags = check(f"I do not smoke. {english * 2} I drink.", f"Je fume. {french * 2} Je ne bois pas.")
    assert [flag.detail for flag in flags] == [
        'the negation in "not smoke" is lost',
        'a negation is added in "ne bois pas"',
    ]


def test_a_sentence_left_out_of_a_post_is_located():
    before, after = POSTS["fr"]
    lost = "The pain spreads to my back whenever I climb the stairs or carry the shopping home from the market."
    source = f"{before[0]} {lost} {after[0]}"
    (flag,) = check(source, f"{before[1]} {after[1]}")
    assert flag.kind == "omission"
    assert "climb the stairs" in source[slice(*flag.source)]


def test_spans_count_characters_of_the_original_texts():
    source, target = "Well… take 50 mcg.", unicodedata.normalize("NFD", "Sœur, après l'été… prenez 50 mg.")
    (flag,) = check(source, target)
    assert (source[slice(*flag.source)], target[slice(*flag.target)]) == ("50 mcg", "50 mg")
    assert flag.as_row() == {"kind": "unit", "detail": '"50 mcg" became "50 mg"'}


def test_what_blocks_outweighs_what_does_not():
    blocking = [[Flag(kind, "")] for kind in ("dose", "number", "unit", "duration", "negation", "placeholder")]
    others = [[Flag(kind, "")] for kind in ("side", "drug", "omission", "repetition", "untranslated")]
    assert all(map(blocks, blocking))
    assert not any(map(blocks, [[], *others]))
    assert min(map(risk, blocking)) > max(map(risk, others)) >= min(map(risk, others)) > risk([]) == 0


def test_a_text_of_thousands_of_like_sentences_keeps_its_alignment():
    source = "".join(f"On visit {n} she had no pain and took {n % 7 + 2} mg. " for n in range(1000))
    target = "".join(f"À la visite {n} elle n'avait pas mal au dos et a pris {n % 7 + 2} mg. " for n in range(1000))
    (flag,) = check(source, target.replace("700 elle n'avait pas", "700 elle avait"))
    assert source[: flag.source[0]].endswith("visit 700 she had ")


PIECES = ["1", "0", "2,5", "1/0", "½", "1.000", " ", "-", "/", ":", ".", "\n", "mg", "h", "pm", "°", "%", "no", "ne"]
PIECES += ["pas", "a", "un", "een", "cent", "hundred", "and", "half", "every", "day", "#URL#", "İ", "ﬁ", "٣", "\u0301"]
TEXTS = st.lists(st.sampled_from(PIECES + [f" {piece} " for piece in PIECES]), max_size=12).map("".join) | st.text()


@given(TEXTS, TEXTS, st.sampled_from(["fr", "nl"]))
def test_any_texts_give_flags_with_spans_inside_them(source, target, lang):
    for flag in check(source, target, lang):
        for span, text in ((flag.source, source), (flag.target, target)):
            assert span is None or 0 <= span[0] <= span[1] <= len(text)


def test_a_user_can_add_names_of_a_drug(tmp_path):
    pair = "I take warfarin.", "Je prends de la Coumadine."
    (tmp_path / "equivalents.yaml").write_text("drugs: {warfarin: [coumadine]}")
    assert [flag.kind for flag in check(*pair)] == ["drug"]
    assert check_translation(*pair, "fr", Knowledge.at(tmp_path)) == ()


def test_a_unit_without_a_size_is_refused(tmp_path):
    (tmp_path / "fr").mkdir()
    (tmp_path / "fr" / "checks.yaml").write_text("figures: {units: {cup: [tasse]}}")
    with pytest.raises(InputError, match=r"checks\.yaml: unknown unit 'cup'"):
        check_translation("a", "b", "fr", Knowledge.at(tmp_path))
