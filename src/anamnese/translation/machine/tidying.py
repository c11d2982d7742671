"""Make forum English look like the edited sentences that models learnt from."""

import re
import unicodedata

from anamnese.cases.markup import capitalise
from anamnese.clinical.pack import any_of
from anamnese.translation.machine.packs import Forum
from anamnese.translation.machine.placeholders import VERBATIM

_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "`": "'", "´": "'", "“": '"', "”": '"', "…": "...", "\u200b": None})
_WORD = re.compile(r"(?<![\w'/.-])[A-Za-z][A-Za-z'/]*(?![\w/-]|\.[a-z]\b)")
_SHOUTED = re.compile(r"\b[A-Z]+\b(?:[ ,']+[A-Z]+\b){3,}|\b[A-Z]{2}[a-z]{2,}\b")
_AROUND_VERBATIM = re.compile(f"({VERBATIM.pattern})")
_SPACING = (
    (re.compile(r" (?=[,;:?!]|\.(?!\d))"), ""),
    (re.compile(r"([,?!])\1+"), r"\1"),
    (re.compile(r"\.+(?=[?!])"), ""),
    (re.compile(r"\.{2,}(?= ?\w)"), ","),
    (re.compile(r"\.{2,}"), "."),
    (re.compile(r"(?<=[A-Za-z)])([,;:])(?=\w)|(?<=\d)([,;])(?=[A-Za-z])"), r"\1\2 "),
    (re.compile(r"(?<=[a-z]{2})\((?!s\))"), " ("),
)


class Tidier:
    def __init__(self, forum: Forum) -> None:
        self._shorthand = forum.shorthand
        self._rewrites = [(re.compile(pattern, re.I), new) for pattern, new in forum.rewrites.items()]
        self._question = re.compile(rf"{any_of(forum.questions)}\b", re.I)

    def tidied(self, text: str) -> str:
        parts = _AROUND_VERBATIM.split(" ".join(unicodedata.normalize("NFC", text).split()))
        parts[::2] = map(self._plain, parts[::2])
        return "".join(parts)

    def as_sentence(self, text: str) -> str:
        """With a capital and a final stop, without which models drop words."""
        text = text.rstrip(",;: ")
        if text[-1:].isalnum() or re.search(r"%$|[^.?!]\)$", text):
            text += "?" if self._question.match(text) else "."
        return capitalise(text)

    def _plain(self, text: str) -> str:
        text = _SHOUTED.sub(_lowered, text.translate(_TYPOGRAPHY))
        for pattern, new in _SPACING:
            text = pattern.sub(new, text)
        text = _WORD.sub(self._spelt_out, text)
        for pattern, new in self._rewrites:
            text = pattern.sub(new, text)
        return text

    def _spelt_out(self, word: re.Match[str]) -> str:
        # In capitals it may be something else: "IM" is not "I'm".
        key = word[0] if word[0].isupper() else word[0].lower()
        if key.endswith("'s") and key[:-2] in self._shorthand:
            return self._shorthand[key[:-2]] + "'s"
        return self._shorthand.get(key, word[0])


def _lowered(run: re.Match[str]) -> str:
    """A list of abbreviations keeps its capitals."""
    return run[0] if run[0].count(",") * 2 > run[0].count(" ") else run[0].lower()


def fitted_to(source: str, translation: str, *, continues: bool) -> str:
    """Undo `as_sentence`, so that the translation begins and ends as its source does."""
    if source[-1] in ",;:":
        translation = translation.rstrip(".?,;: ") + source[-1]
    elif source[-1] not in ".?!…\"'”’" and not source.endswith(".)"):
        translation = translation.removesuffix(".")
    first = re.match(r"\w*", translation)
    if continues and first and first[0].istitle() and first[0] not in re.findall(r"\w+", source):
        return translation[0].lower() + translation[1:]
    return translation
