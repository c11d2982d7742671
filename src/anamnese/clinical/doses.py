"""Read doses from folded text."""

import re
from collections.abc import Iterator, Mapping

from anamnese.clinical.facts import Dose
from anamnese.clinical.periods import Numbers

_PER_VOLUME = r" ?/ ?(?:[dm]?l|100 ?ml|mm)"
_HEAVIEST_DOSE_IN_GRAMS = 100


class DoseReader:
    def __init__(self, units: Mapping[str, tuple[str, ...]], numbers: Numbers) -> None:
        self._numbers = numbers
        self._units = list(units)
        groups = "|".join(f"({'|'.join(spellings)})" for spellings in units.values())
        self._dose = re.compile(rf"({numbers.pattern}) ?(?:{groups})(?![a-z]|{_PER_VOLUME})( ?/ ?kg)?")

    def read(self, text: str) -> Iterator[Dose]:
        """A concentration ("1,2 g/L") and a birth weight ("3200 g") are no doses."""
        for match in self._dose.finditer(text):
            amount, *spelt, per_kilo = match.groups()
            unit = next(unit for unit, spelling in zip(self._units, spelt, strict=True) if spelling)
            value = self._numbers.value(amount)
            if unit != "g" or value <= _HEAVIEST_DOSE_IN_GRAMS:
                yield Dose(value, f"{unit}/kg" if per_kilo else unit, *match.span())
