"""Cut a patient's arrival out of an exam question, a case report or a symptom sheet."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from anamnese.cases.markup import Phrases, enumerate_with, fill
from anamnese.clinical.folding import Folded, fold
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.pack import Pattern, Patterns, any_of
from anamnese.runtime.seeds import random_for

_SENTENCE_END = re.compile(
    r"(?<=[.?!])(?<!\b[A-Z]\.)(?<!\b[DM]r\.)(?<!\bMrs\.)(?:\s+(?=[^\sa-z]|\w+ )|(?<=[a-z]{2}\.)(?=[A-ZÀ-Ý]))"
)
_LAST_CLAUSE = re.compile(r"[,;:][^,;:]*$")
_BULLET = re.compile(r"\s+-\s+|\s*\n\s*")
_ASIDE = re.compile(r" ?\([^()]*\)")
_FEWEST_SYMPTOMS, _MOST_SYMPTOMS, _WORDS_IN_SYMPTOM = 3, 5, 7


class _Sheets(Entry):
    not_a_sheet: Patterns
    not_a_symptom: Patterns
    complaints: Phrases
    conjunction: str


class _Markers(Entry):
    patient: Patterns
    not_one_patient: Patterns
    preamble: Patterns
    exam: Patterns
    workup: Patterns
    dead: Patterns
    not_an_arrival: Patterns
    arrives: Patterns
    chronic: Patterns
    acute: Patterns
    graver: Patterns
    repairs: dict[Pattern, str] = {}
    medmcqa_repairs: dict[Pattern, str] = {}
    sheets: _Sheets | None = None


def _finder(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){any_of(patterns)}(?![a-z])")


class Extractor:
    def __init__(self, markers: _Markers, words: frozenset[str]) -> None:
        self._words = words
        self._markers = markers
        self.patient, self.not_one_patient = _finder(markers.patient), _finder(markers.not_one_patient)
        self.dead, self.not_an_arrival = _finder(markers.dead), _finder(markers.not_an_arrival)
        self.arrives, self.graver = _finder(markers.arrives), _finder(markers.graver)
        self.acute, self.chronic = _finder(markers.acute), _finder(markers.chronic)
        self._preamble = re.compile(any_of(markers.preamble))
        self._exam, self._workup = _finder(markers.exam), _finder(markers.workup)

    def tidy(self, text: str, *, from_medmcqa: bool) -> str:
        lines = re.sub(r"(?<=[^\W_])[ \t]*\r?\n\s*(?=[A-ZÀ-Ý][a-zà-ÿ'’])", ". ", text.replace("\\n", "\n"))
        text = " ".join(unicodedata.normalize("NFC", lines).split())
        repairs = self._markers.repairs
        if from_medmcqa:
            text = re.sub(r"\b[A-Za-z][a-z]{3,20}\b", self._restore, text)
            repairs = repairs | self._markers.medmcqa_repairs
        for pattern, replacement in repairs.items():
            text = re.sub(pattern, replacement, text)
        return text

    def _restore(self, match: re.Match[str]) -> str:
        """Much of MedMCQA lost the letters "rt" and "via" when it was scraped: "depament", "deted"."""
        word = match[0]
        if word.lower() in self._words:
            return word
        guesses = (word[:at] + lost + word[at:] for lost in ("rt", "via") for at in range(1, len(word) + 1))
        return next((guess for guess in guesses if guess.lower() in self._words), word)

    def arrival(self, text: str, *, from_exam: bool) -> str:
        """The sentences before the question, and before any test result or treatment that gives the end away."""
        folded = Folded(text)
        if preamble := self._preamble.match(folded.text):
            text = text[folded.offset(preamble.end()) :].lstrip()
        kept: list[str] = []
        for sentence in _SENTENCE_END.split(text):
            folded = Folded(sentence)
            cuts = [m.start() for finder in (self._exam, self._workup) if (m := finder.search(folded.text))]
            if from_exam and not cuts and sentence.rstrip().endswith(("?", ":", "-", "–", "_", "…")):
                cuts = [len(folded.text) - 1]
            if not cuts:
                kept.append(sentence)
                continue
            # A question may be tacked on to the only sentence: "…with chest pain, what is the diagnosis?"
            head = sentence[: folded.offset(min(cuts))].rstrip()
            if not kept and _LAST_CLAUSE.search(head.rstrip(":")):
                kept.append(_LAST_CLAUSE.sub("", head.rstrip(":")))
            break
        if from_exam and kept and len(kept) > 1 and not re.search(r"[.!)\d]$", kept[-1]):
            kept.pop()  # An unfinished last sentence is the stem that the options complete.
        arrival = " ".join(kept).rstrip(" ,;:-–")
        closed = not arrival or not from_exam or arrival[-1] in '.!?"”»'
        return arrival[:1].upper() + arrival[1:] + ("" if closed else ".")

    def complaint(self, sheet: str, is_symptom: Callable[[str], bool]) -> str:
        """The first plain items of a symptom sheet's list, as one patient's complaint; empty if it has too few."""
        sheets = self._markers.sheets
        if sheets is None or _finder(sheets.not_a_sheet).search(fold(sheet)):
            return ""
        vague = _finder(sheets.not_a_symptom)
        items = [_ASIDE.sub("", item).split(". ")[0].strip(" .-") for item in _BULLET.split(sheet)[1:]]
        plain = [
            item[0].lower() + item[1:]
            for item in items
            if item and len(item.split()) <= _WORDS_IN_SYMPTOM and item[1:].islower() and not vague.search(fold(item))
        ]
        symptoms = list(filter(is_symptom, dict.fromkeys(plain)))[:_MOST_SYMPTOMS]
        if len(symptoms) < _FEWEST_SYMPTOMS:
            return ""
        frame = random_for(0, *symptoms).choice(sheets.complaints)
        return fill(frame, {"symptoms": enumerate_with(sheets.conjunction, symptoms)})


@cache
def load_extractor(knowledge: Knowledge, lang: str) -> Extractor:
    return Extractor(knowledge.load(f"{lang}/mining.yaml", _Markers), knowledge.word_list(f"{lang}/words"))
