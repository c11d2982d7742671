"""Which language pack a text needs."""

from functools import cache

from lingua import IsoCode639_1, LanguageDetector, LanguageDetectorBuilder

from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.reader import load_reader

_ENOUGH_TEXT = 2000
_SHORT_TEXT = 100
_SURE = 0.9
KNOWN_LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pt")
"""Those of the bundled packs, and the neighbours that could pass for them."""


def detect_language(text: str, knowledge: Knowledge) -> str:
    """Letter statistics are unsure of a few words of shorthand; there the pack that reads the most wins."""
    ranking = _detector(tuple(knowledge.languages)).compute_language_confidence_values(_readable(text))
    ranked = [
        entry.language.iso_code_639_1.name.lower()
        for entry in sorted(ranking, key=lambda e: (-round(e.value, 6), e.language.name))
    ]
    if len(text) > _SHORT_TEXT:
        return ranked[0]

    def facts_read(lang: str) -> int:
        reading = load_reader(knowledge, lang).read(text)
        return len(reading.findings) + len(reading.vitals.stated()) + bool(reading.age)

    return max(ranked, key=facts_read)


def sure_language(text: str) -> str | None:
    """One of `KNOWN_LANGUAGES`, or None in doubt."""
    best = _detector(KNOWN_LANGUAGES).compute_language_confidence_values(_readable(text))[0]
    return best.language.iso_code_639_1.name.lower() if best.value >= _SURE else None


def _readable(text: str) -> str:
    return text[:_ENOUGH_TEXT].encode(errors="replace").decode()


@cache
def _detector(languages: tuple[str, ...]) -> LanguageDetector:
    codes = [getattr(IsoCode639_1, lang.upper(), None) for lang in languages]
    return LanguageDetectorBuilder.from_iso_codes_639_1(*(code for code in codes if code is not None)).build()
