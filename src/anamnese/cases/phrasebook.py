"""One language's words for the catalogue's signs and presentations."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from anamnese.cases.catalogue import Catalogue
from anamnese.cases.markup import Phrase, Phrases, slots_in
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.errors import InputError

Form = Literal["noun", "short", "prose", "lay"]


class SignPhrases(Entry):
    """Every variant of every form states the same fact."""

    noun: Phrases
    short: Phrases
    prose: Phrases
    lay: Phrases

    def form(self, form: Form) -> tuple[str, ...]:
        return {"noun": self.noun, "short": self.short, "prose": self.prose, "lay": self.lay}[form]


class Advice(Entry):
    reason: Phrase
    action: Phrase
    diagnosis: Phrase
    """Only rejected answers assert it."""


class _PhraseFile(Entry):
    signs: dict[str, SignPhrases] = {}
    presentations: dict[str, Advice] = {}


@dataclass(frozen=True)
class Phrasebook:
    signs: dict[str, SignPhrases]
    advice: dict[str, Advice]


def load_phrasebook(knowledge: Knowledge, catalogue: Catalogue, lang: str) -> Phrasebook:
    book = Phrasebook({}, {})
    specialties = {key.split("/")[0] for key in catalogue.signs} | set(catalogue.specialty_of.values())
    for specialty in sorted(specialties):
        name = f"{lang}/phrases/{specialty}.yaml"
        file, where = knowledge.load(name, _PhraseFile), knowledge.where(name)
        signs = {key.split("/")[1] for key in catalogue.signs if key.startswith(f"{specialty}/")}
        presentations = {key for key, owner in catalogue.specialty_of.items() if owner == specialty}
        _require_same(signs, set(file.signs), f"{where}: signs")
        _require_same(presentations, set(file.presentations), f"{where}: presentations")
        for sign, phrases in file.signs.items():
            key = f"{specialty}/{sign}"
            wanted = {"n"} if catalogue.signs[key].number else set()
            for phrase in phrases.noun + phrases.short + phrases.prose + phrases.lay:
                if slots_in(phrase) != wanted:
                    raise InputError(
                        f"{where}: signs > {sign}: {phrase!r} must hold $n if the sign has a `number`, "
                        "and no other slot."
                    )
            book.signs[key] = phrases
        book.advice.update(file.presentations)
    return book


@cache
def worded_languages(knowledge: Knowledge) -> list[str]:
    """A user's own presentations may be worded in only some of the languages."""
    specialties = set(knowledge.names_in("presentations"))
    return [lang for lang in knowledge.languages if specialties <= set(knowledge.names_in(f"{lang}/phrases"))]


def _require_same(declared: set[str], worded: set[str], where: str) -> None:
    if missing := declared - worded:
        raise InputError(f"{where}: no wording for {', '.join(sorted(missing))}.")
    if unknown := worded - declared:
        raise InputError(f"{where}: the catalogue does not declare {', '.join(sorted(unknown))}.")
