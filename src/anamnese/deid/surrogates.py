"""Realistic stand-ins, drawn at random: none can be traced to what it replaces."""

import re
import string
from functools import cache
from random import Random
from typing import TYPE_CHECKING

from anamnese.clinical.folding import fold
from anamnese.deid.cues import words_of
from anamnese.deid.lexicon import FIRST, LAST, USUAL_FIRST, USUAL_LAST, Lexicon
from anamnese.deid.spans import Label

if TYPE_CHECKING:
    from faker import Faker

_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f])*")


@cache
def _faker(locale: str) -> "Faker":
    from faker import Faker

    return Faker(locale)


@cache
def _women(locale: str) -> frozenset[str]:
    providers = _faker(locale).providers
    return frozenset(fold(name) for provider in providers for name in getattr(provider, "first_names_female", ()))


class Surrogates:
    """Within a record, the same word or value always gets the same stand-in."""

    def __init__(self, lexicon: Lexicon, particles: frozenset[str], originals: list[str], random: Random) -> None:
        self._lexicon, self._particles, self._random = lexicon, particles, random
        self._faker = _faker(lexicon.pack.locale)
        self._faker.seed_instance(random.getrandbits(64))
        self._taken = {word for original in originals for word in words_of(original)}
        self._chosen: dict[tuple[Label, tuple[str, ...]], str] = {}

    def replace(self, label: Label, original: str) -> str | None:
        """None where no stand-in would be realistic."""
        if label is Label.PERSON:
            return _WORD.sub(lambda word: self._like(word[0], self._name_word(word[0])), original)
        if label in (Label.FORUM, Label.OTHER):
            return None
        key = (label, words_of(original))
        if key not in self._chosen:
            draws = (self._draw(label, original) for _ in range(20))
            self._chosen[key] = next((draw for draw in draws if words_of(draw) != key[1]), f"#{label}#")
        return self._like(original, self._chosen[key])

    def _name_word(self, word: str) -> str:
        key = (Label.PERSON, (fold(word),))
        if key not in self._chosen:
            draws = (self._draw_name_word(fold(word)) for _ in range(50))
            fresh = next((name for name in draws if self._taken.isdisjoint(words_of(name))), "X")
            self._taken.update(words_of(fresh))
            self._chosen[key] = word if fold(word) in self._particles and len(word) > 1 else fresh
        return self._chosen[key]

    def _draw_name_word(self, word: str) -> str:
        bits, faker = self._lexicon[word], self._faker
        if len(word) == 1:
            return self._random.choice(string.ascii_uppercase)
        if bits & USUAL_FIRST or (bits & FIRST and not bits & (LAST | USUAL_LAST)):
            return faker.first_name_female() if word in _women(self._lexicon.pack.locale) else faker.first_name_male()
        return faker.last_name().split()[-1]

    def _draw(self, label: Label, original: str) -> str:
        faker = self._faker
        match label:
            case Label.EMAIL:
                return faker.email(safe=True)
            case Label.URL:
                return f"https://{faker.safe_domain_name()}/{faker.uri_page()}"
            case Label.IP:
                return f"192.0.2.{self._random.randint(1, 254)}"  # Reserved for documentation.
            case Label.ADDRESS:
                return faker.street_address().replace("\n", " ")
            case Label.LOCATION if not original.isdigit():
                return faker.city()
            case Label.HOSPITAL:
                return self._lexicon.pack.hospital_surrogate.replace("$name", faker.last_name())
            case Label.DATE:
                day, month, year = (self._random.randint(*bounds) for bounds in ((13, 28), (1, 12), (1940, 2025)))
                return f"{day} {self._lexicon.pack.dates.months[month - 1][0]} {year}"
        kept = 2 if label is Label.PHONE else 0
        scrambled = re.sub(r"\d", lambda _: self._random.choice(string.digits), original[kept:])
        return original[:kept] + re.sub(r"[^\W\d_]", lambda _: self._random.choice(string.ascii_uppercase), scrambled)

    @staticmethod
    def _like(original: str, surrogate: str) -> str:
        return surrogate.upper() if original.isupper() else surrogate.lower() if original.islower() else surrogate
