"""Hold a translation to the glossary: which terms it misses, and the first place to mend."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from anamnese.cases.markup import capitalise
from anamnese.clinical.folding import Folded, fold
from anamnese.translation.machine.agreement import Agreement
from anamnese.translation.machine.glossary import Glossary, Term, Use
from anamnese.translation.machine.packs import Target
from anamnese.translation.machine.placeholders import blanked

_SENTENCE_START = re.compile(r"(?:\A|[.?!:] )[\"«(]? ?\Z")


@dataclass(frozen=True)
class Mend:
    use: Use
    prefix: str
    """The translation up to the end of the mended term."""
    rest: str
    agrees: bool
    """The rest needs no rewriting: it already agreed with a noun of this gender and number."""


class Terminology:
    def __init__(self, glossary: Glossary, target: Target) -> None:
        self.glossary, self._agreement = glossary, Agreement(target)

    def missed(self, uses: Sequence[Use], translation: str) -> list[Use]:
        """The uses of each term that the translation renders wrongly, or not at all."""
        text = fold(blanked(translation))
        wrong = {use.term for use, _ in self._wrong(uses, text)}
        return [
            use for use in uses if use.term in wrong or (use.term.insist and not self._right(use.term).search(text))
        ]

    def mend(self, uses: Sequence[Use], translation: str, *, rest_is_final: bool = False) -> Mend | None:
        """The leftmost wrong rendering, or right one whose determiner does not agree.

        With `rest_is_final`, a rendering is left where the words after it might then fail to agree.
        """
        folded = Folded(blanked(translation))
        places = [(match, use, True) for use, match in self._wrong(uses, folded.text)]
        for use in uses:
            forms = _any([use.term.to, self.glossary.plural_of(use.term)])
            places += [(match, use, False) for match in forms.finditer(folded.text) if use.term.gender]
        for match, use, wrong in sorted(places, key=lambda place: (place[0].start(), -place[0].end())):
            if any(
                other.start() <= match.start() and len(other[0]) > len(match[0]) and match.end() <= other.end()
                for other, _, _ in places
            ):
                continue
            start, end = folded.offset(match.start()), folded.offset(match.end())
            before, written = translation[:start], translation[start:end]
            noun = use.translation if wrong else self._spelt(use.term, written)
            if written[0].isupper() and _SENTENCE_START.search(before[-4:]):
                noun = capitalise(noun)
            plural = use.plural if wrong else self._is_plural(use.term, match[0])
            prefix = self._agreement.agreed(before, noun, translation[end:], use, plural)
            prefix = capitalise(prefix) if translation[0].isupper() else prefix
            agrees = self._same_agreement(before, written, prefix, noun, use)
            safe = agrees or not wrong or match[0] == fold(use.english)
            if prefix != translation[:end] and (safe or not rest_is_final):
                return Mend(use, prefix, translation[end:], agrees)
        return None

    def _same_agreement(self, before: str, written: str, prefix: str, noun: str, use: Use) -> bool:
        """The determiner stands, and either it shows the gender or the head noun stands too."""
        if prefix[: -len(noun)] != before:
            return False
        same_head = fold(written).split()[0] == fold(noun).split()[0]
        return same_head or (use.term.gender is not None and self._agreement.shows_gender(before))

    def _spelt(self, term: Term, written: str) -> str:
        """With the glossary's accents and capitals."""
        forms = (form for form in (term.to, self.glossary.plural_of(term)) if fold(form) == fold(written))
        return next(forms, written)

    def _is_plural(self, term: Term, form: str) -> bool | None:
        if term.number == "plural":
            return True
        return None if self.glossary.plural_of(term) == term.to else not _any([term.to]).fullmatch(form)

    def _right(self, term: Term) -> re.Pattern[str]:
        also = [*term.also, *map(self.glossary.pluralised, term.also)]
        return _any([term.to, self.glossary.plural_of(term), *also])

    def _wrong(self, uses: Sequence[Use], text: str) -> Iterator[tuple[Use, re.Match[str]]]:
        right = [match.span() for use in uses for match in self._right(use.term).finditer(text)]
        for term in dict.fromkeys(use.term for use in uses):
            own = [use for use in uses if use.term == term]
            rendered = len(self._right(term).findall(text))
            english = _any(use.english for use in own)
            forms = _any([*(use.english for use in own), *term.wrong, *map(self.glossary.pluralised, term.wrong)])
            found = [
                match
                for match in forms.finditer(text)
                if not any(start <= match.start() and match.end() <= end for start, end in right)
                # "Syndrome des ovaires polykystiques (PCOS)" has the term, and still the English abbreviation.
                and (rendered < len(own) or english.fullmatch(match[0]) or self._right(term).search(match[0]))
            ]
            # With more candidates than uses, as in "period" twice with two meanings, the place in the sentence decides.
            for use in own[-max(1, len(own) - rendered) :]:
                if found:
                    nearest = min(found, key=lambda match: abs(match.start() - use.start))
                    found.remove(nearest)
                    yield use, nearest


def injected(source: str, uses: Iterable[Use], heads: re.Pattern[str]) -> str:
    """The source with these terms already translated. Models copy them, and fit the sentence around them."""
    for use in sorted(uses, key=lambda use: -use.start):
        # A copied word gets no preposition, so "sputum culture" is first turned round.
        head = heads.match(source, use.end)
        phrase = f"{head[0].strip()} of {use.translation}" if head else use.translation
        source = source[: use.start] + phrase + source[head.end() if head else use.end :]
    return capitalise(source)


def _any(phrases: Iterable[str]) -> re.Pattern[str]:
    """Over folded text. A final * stands for any ending."""
    ordered = sorted({fold(phrase) for phrase in phrases}, key=lambda phrase: (-len(phrase), phrase))
    choices = (re.sub(r"\\[ -]", "[ -]", re.escape(phrase)).replace(r"\*", r"\w*") for phrase in ordered)
    return re.compile(rf"(?<!\w)(?:{'|'.join(choices)})(?!\w)")
