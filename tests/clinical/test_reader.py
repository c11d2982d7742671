import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anamnese.api import read_text
from anamnese.clinical.concepts import load_concepts
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import load_terms

PIECES = [
    "no",
    "pas de",
    "geen",
    "fever",
    "fièvre",
    "koorts",
    "chest pain",
    "TA",
    "RR",
    "12/8",
    "38°5",
    "3",
    "ans",
    "mg",
]
PIECES += [
    "my father",
    "history of",
    ",",
    ".",
    ":",
    "?",
    "(",
    "\n",
    "œ",
    "e\u0301",
    "½",
    "\ud800",
    "/10",
    "%",
]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_offsets_point_into_the_original_text(form):
    text = unicodedata.normalize(form, "Sa sœur l’a amenée… Céphalées depuis 3 jours, 500 mg de paracétamol.")
    reading = read_text(text, "fr")
    found = [text[item.start : item.end] for item in (*reading.findings, *reading.durations, *reading.doses)]
    assert [unicodedata.normalize("NFC", words) for words in found] == ["Céphalées", "3 jours", "500 mg"]


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("chest pain", "en"),
        ("pas de fièvre", "fr"),
        ("RR 130/85, pols 80", "nl"),
        ("Ze is al de hele dag erg moe. " * 5, "nl"),
    ],
)
def test_the_language_is_detected(text, lang):
    assert read_text(text).lang == lang


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=25),
    st.sampled_from(["fr", "en", "nl", None]),
)
def test_any_text_can_be_read(pieces, lang):
    text = " ".join(pieces)
    assert all(0 <= finding.start < finding.end <= len(text) for finding in read_text(text, lang).findings)


@pytest.mark.parametrize("lang", Knowledge().languages)
def test_every_language_words_every_concept(lang):
    assert load_terms(Knowledge(), lang).concepts.keys() == load_concepts(Knowledge()).root.keys()


def test_a_users_term_is_laid_over_the_bundled_ones(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/terms.yaml").write_text("concepts: {syncope: {terms: [had the vapours]}}")
    assert [f.concept for f in read_text("Had the vapours and a fever", "en", knowledge=tmp_path).findings] == [
        "syncope",
        "fever",
    ]
