"""The glossary, and the terms of it that an English sentence holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, StringConstraints

from anamnese.clinical.folding import Folded, fold
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.pack import Pattern, any_of, load_terms
from anamnese.errors import InputError
from anamnese.translation.machine.packs import Forum, Target, inflected, load_forum, load_target
from anamnese.translation.machine.placeholders import blanked

Words = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"\w")]
_WORD = re.compile(r"[a-z0-9]+")
_TERM = "@"


class Term(Entry):
    to: Words
    gender: str | None = None
    number: Literal["singular", "plural"] = "singular"
    plural: Words | None = None
    article: str = "indefinite"
    aliases: tuple[Words, ...] = ()
    also: tuple[Words, ...] = ()
    wrong: tuple[Words, ...] = ()
    when: tuple[Pattern, ...] = ()
    unless: tuple[Pattern, ...] = ()
    capitals: bool = False
    insist: bool = True


def _entry(value: Any) -> Any:
    return {"to": value} if isinstance(value, str) else value


class PackNames(Entry):
    skip: Pattern
    strip: Pattern


class GlossaryFile(Entry):
    pack_names: PackNames | None = None
    terms: dict[Words, Annotated[Term, BeforeValidator(_entry)]] = {}


@dataclass(frozen=True)
class Use:
    """A term at one place in a source sentence."""

    term: Term
    english: str
    start: int
    end: int
    after: str
    """The English word before it."""
    translation: str
    plural: bool


class Glossary:
    def __init__(self, terms: dict[str, Term], target: Target, forum: Forum) -> None:
        self.terms, self._target, self._verb = terms, target, re.compile(forum.verb)
        self._index: dict[tuple[str, ...], tuple[Term, bool]] = {}
        # Later lines win: a key beats an alias, which beats a plural, and a user's entry beats a bundled one.
        aliases = [(alias, term) for term in terms.values() for alias in term.aliases]
        names = [(tuple(_WORD.findall(fold(name))), term) for name, term in (*aliases, *terms.items())]
        for words, term in names:
            if words and (term.plural or term.number == "plural" or target.plurals):
                self._index[(*words[:-1], inflected(words[-1], forum.plurals))] = term, True
        self._index |= {words: (term, False) for words, term in names if words}
        self._longest = max(map(len, self._index), default=0)

    def uses(self, source: str) -> list[Use]:
        """Left to right, the longest term at each place."""
        folded = Folded(blanked(source))
        words = list(_WORD.finditer(folded.text))
        uses, index = [], 0
        while index < len(words):
            length, use = next(self._uses_at(source, folded, words, index), (1, None))
            uses += [use] if use else []
            index += length
        return uses

    def plural_of(self, term: Term) -> str:
        return term.plural or (term.to if term.number == "plural" or not term.gender else self.pluralised(term.to))

    def pluralised(self, phrase: str) -> str:
        """Each word up to the first link: "kystes ovariens", "tests de grossesse"."""
        words = phrase.split()
        for index, word in enumerate(words):
            if word.split("'")[0] in self._target.links:
                break
            words[index] = word if word[-1].isupper() or word[-1].isdigit() else inflected(word, self._target.plurals)
        return " ".join(words)

    def _uses_at(self, source: str, folded: Folded, words: list[re.Match[str]], at: int) -> Iterator[tuple[int, Use]]:
        for length in range(min(self._longest, len(words) - at), 0, -1):
            found = self._index.get(tuple(word[0] for word in words[at : at + length]))
            if found is None:
                continue
            (term, plural), start, end = found, words[at].start(), words[at + length - 1].end()
            context = f"{folded.text[:start].replace(_TERM, ' ')}{_TERM}{folded.text[end:].replace(_TERM, ' ')}"
            english = source[folded.offset(start) : folded.offset(end)]
            if (
                re.search(r"[,;:(]|\. ", english)
                or (words[at + length - 1][0].endswith("ing") and self._verb.search(context))
                or (term.capitals and not english.removesuffix("s").isupper())
                or (term.when and not re.search(rf"(?<!\w){any_of(term.when)}(?!\w)", context))
                or (term.unless and re.search(rf"(?<!\w){any_of(term.unless)}(?!\w)", context))
            ):
                continue
            translation = self.plural_of(term) if plural else term.to
            after = words[at - 1][0] if at else ""
            plural = plural or term.number == "plural"
            yield length, Use(term, english, folded.offset(start), folded.offset(end), after, translation, plural)


@cache
def load_glossary(knowledge: Knowledge, lang: str) -> Glossary:
    target, name = load_target(knowledge, lang), f"{lang}/glossary.yaml"
    file = knowledge.load(name, GlossaryFile)
    for english, term in file.terms.items():
        if term.gender and term.gender not in target.genders:
            raise InputError(f"{knowledge.where(name)}: {english}: the gender is one of {', '.join(target.genders)}.")
        if target.determiners and term.article not in (*target.determiners, "none"):
            raise InputError(
                f"{knowledge.where(name)}: {english}: the article is indefinite, definite, partitive or none."
            )
    own = {alias for term in file.terms.values() for alias in term.aliases}
    named = _pack_names(knowledge, lang, file.pack_names) if file.pack_names else {}
    terms = {english: term for english, term in named.items() if english not in own} | file.terms
    return Glossary(terms, target, load_forum(knowledge))


def _pack_names(knowledge: Knowledge, lang: str, rules: PackNames) -> dict[str, Term]:
    """The names of the reader's concepts. They are near synonyms, so a model's own word is left alone."""
    english, terms = load_terms(knowledge, "en").concepts, {}
    for concept, term in load_terms(knowledge, lang).concepts.items():
        names = [english[concept].name, term.name] if concept in english else []
        if names and not any(re.search(rules.skip, fold(name)) for name in names):
            source, translation = (re.sub(rules.strip, "", name) for name in names)
            terms[source] = Term(to=translation, insist=False)
    return terms
