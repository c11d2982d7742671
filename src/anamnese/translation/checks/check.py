"""Compare an English text with its translation."""

from anamnese.clinical.knowledge import Knowledge
from anamnese.translation.checks.alignment import Alignment
from anamnese.translation.checks.completeness import language_flags, length_flags, placeholder_flags, repetition_flags
from anamnese.translation.checks.drugs import compare_drugs
from anamnese.translation.checks.flags import Flag, risk
from anamnese.translation.checks.negations import negation_flags
from anamnese.translation.checks.opposites import opposite_flags
from anamnese.translation.checks.pack import SOURCE_LANGUAGE
from anamnese.translation.checks.quantities import quantity_flags
from anamnese.translation.checks.sides import side_flags
from anamnese.translation.checks.text import Text


def check_translation(source: str, target: str, lang: str, knowledge: Knowledge) -> tuple[Flag, ...]:
    """What differs between an English sentence or post and its translation into `lang`, gravest first."""
    ours, theirs = Text(source, SOURCE_LANGUAGE, knowledge), Text(target, knowledge.require_language(lang), knowledge)
    if source.strip() and (not target.strip() or (ours.words and not theirs.words)):
        return (Flag("empty", "the translation is empty", (0, len(source))), *placeholder_flags(ours, theirs))
    alignment = Alignment(ours, theirs)
    drugs = compare_drugs(alignment)
    flags = [
        *placeholder_flags(ours, theirs),
        *quantity_flags(alignment, drugs.kept),
        *negation_flags(alignment),
        *opposite_flags(alignment),
        *side_flags(alignment),
        *drugs.flags,
        *length_flags(alignment),
        *repetition_flags(alignment),
        *language_flags(ours, theirs),
    ]
    return tuple(sorted(dict.fromkeys(flags), key=lambda flag: -risk([flag])))
