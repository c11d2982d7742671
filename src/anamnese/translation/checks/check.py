"""Compare an English text with its translation."""

import re

from anamnese.clinical.knowledge import Knowledge
from anamnese.translation.checks.flags import Flag


def check_translation(source: str, target: str, lang: str, knowledge: Knowledge) -> tuple[Flag, ...]:
    """What differs between an English sentence or post and its translation into `lang`."""
    knowledge.require_language(lang)
    if source.strip() and not target.strip():
        return (Flag("empty", "the translation is empty", (0, len(source))),)
    return tuple(
        Flag("placeholder", f"{match[0]} is lost", match.span())
        for match in re.finditer(r"#[A-Z]\w*#", source)
        if match[0] not in target
    )
