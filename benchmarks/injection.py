"""Seeded faults for the translation checks to find. Nothing here comes from the checks or their word lists."""

import re
from collections.abc import Callable, Iterator
from random import Random

Edit = tuple[int, int, str]
"""Characters to replace, and with what."""

SPELT = {
    "fr": ["deux", "trois", "quatre", "cinq", "six", "sept", "huit", "dix", "douze", "quinze", "vingt", "trente"],
    "nl": ["twee", "drie", "vier", "vijf", "zes", "zeven", "tien", "twaalf", "twintig", "dertig"],
}
MEASURES = [
    ["mg", "g", "µg", "mcg", "ml", "kg", "UI"],
    ["mg/dl", "mmol/l", "g/l", "ng/ml"],
    ["kg", "lb", "lbs", "livres", "g"],
    ["mm", "cm", "m", "km"],
    ["°C", "°F"],
    ["%", "mg", "‰"],
]
SYNONYMS = [{"µg", "mcg"}, {"lb", "lbs", "livres"}]
TIMES = {
    "fr": [["minutes", "heures", "jours", "semaines", "mois", "ans"], ["heure", "jour", "semaine"]],
    "nl": [["minuten", "uur", "dagen", "weken", "maanden", "jaar"], ["dag", "week", "maand"]],
}
NEGATIONS = {
    "fr": [
        (r"\b(?:ne |n['’])((?:[\w'’-]+ ){1,3}?)(?:pas|plus|jamais|rien)\b ?", r"\1"),
        (r"\b(?:ne |n['’])((?:[\w'’-]+ ){1,3}?)aucun(e?)\b", r"\1un\2"),
        (r"\baucun(e?) ((?:[\w'’-]+ ){1,6}?)(?:ne |n['’])", r"un\1 \2"),
        (r"\bne (?:pas|plus|jamais|rien) ", ""),
        (r"\bpas (d(?:e |['’]))", r"\1"),
        (r"\bsans(?: aucune?)?\b", "avec"),
        (r"\bnon(?: pas |[ -](?!plus))", ""),
        (r"\bnégati(f|ve)", r"positi\1"),
        (r"\babsence\b", "présence"),
    ],
    "nl": [(r"\b(?:niet|nooit) ?", ""), (r"\bgeen\b", "een"), (r"\bzonder\b", "met"), (r"\bnegatie", "positie")],
    "en": [
        (r"\b(?:can['’]t|cannot)\b", "can"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|could|should|would)n['’]t\b", r"\1"),
        (r"\b(?:not|never|no) ", ""),
        (r"\bwithout\b", "with"),
        (r"\bnegative\b", "positive"),
    ],
}


def numbers(text: str, lang: str, random: Random) -> Iterator[Edit]:
    """Any run of digits, also in a name such as COVID-19, and number words."""
    for match in re.finditer(r"\d+", text):
        old = match[0]
        at = random.randrange(len(old))
        digit = random.choice([d for d in "123456789" if d != old[at]])
        options = [old[:at] + digit + old[at + 1 :], str(int(old) + 1), str(2 * int(old) or 5)]
        if int(old) and text[match.start() - 1 : match.start()] not in (",", "."):
            options.append(old + "0")
        yield *match.span(), random.choice(options)
    for match in re.finditer(rf"\b(?:{'|'.join(SPELT[lang])})\b", text):
        yield *match.span(), random.choice([word for word in SPELT[lang] if word != match[0]])


def units(text: str, lang: str, random: Random) -> Iterator[Edit]:
    for match in re.finditer(r"(?<=\d)\s?([°µ\w/]+|%)", text):
        family = next((f for f in MEASURES if match[1].lower() in map(str.lower, f)), None)
        if family and not match[1][0].isdigit():
            same = next((group for group in SYNONYMS if match[1].lower() in group), {match[1].lower()})
            yield *match.span(1), random.choice([unit for unit in family if unit.lower() not in same])


def times(text: str, lang: str, random: Random) -> Iterator[Edit]:
    for family in TIMES[lang]:
        for match in re.finditer(rf"(?:\d|\b(?:{'|'.join(SPELT[lang])}|par|per))\s({'|'.join(family)})\b", text):
            yield *match.span(1), random.choice([unit for unit in family if unit != match[1]])


def negations(text: str, lang: str, random: Random) -> Iterator[Edit]:
    for pattern, replacement in NEGATIONS[lang]:
        for match in re.finditer(pattern, text, re.IGNORECASE):
            yield *match.span(), match.expand(replacement)


def inject(fault: Callable[[str, str, Random], Iterator[Edit]], text: str, lang: str, random: Random) -> str | None:
    """The text with one fault, at a place drawn at random; None when it has no place for one."""
    if not (edits := list(fault(text, lang, random))):
        return None
    start, end, replacement = random.choice(edits)
    return text[:start] + replacement + text[end:]


def negates(text: str, lang: str) -> bool:
    return any(re.search(pattern, text, re.IGNORECASE) for pattern, _ in NEGATIONS[lang])
