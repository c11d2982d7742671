"""Fill the planned slots with vignettes that the reader does not contradict and that repeat nothing."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from anamnese.cases.fidelity import contradiction, recovered
from anamnese.cases.narration import load_narrator
from anamnese.cases.patients import load_sampler
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.reader import load_reader
from anamnese.corpus.ledger import Drop, Ledger
from anamnese.errors import InputError
from anamnese.runtime.pool import Workers, map_in_order
from anamnese.runtime.progress import tracked
from anamnese.runtime.seeds import random_for
from anamnese.triage.case import Case
from anamnese.triage.planning import Slot
from anamnese.triage.separation import Gate

CATALOGUE = "catalogue"
_TRIES_A_PRESENTATION = 8


@dataclass(frozen=True, slots=True)
class _Attempt:
    case: Case
    contradiction: str | None
    recovered: tuple[int, int]


def write_vignettes(
    slots: list[Slot], knowledge: Knowledge, seed: int, gate: Gate, ledger: Ledger, workers: Workers
) -> tuple[list[tuple[str, Case]], dict[str, int]]:
    """The cases by split, and how many of their concepts the reader finds."""
    account = ledger[CATALOGUE]
    cases = []
    concepts = Counter[str]()
    attempt = 0
    while slots:
        unfilled = []
        written = map_in_order(partial(_write, knowledge, seed, attempt), slots, workers)
        for slot, result in zip(slots, tracked(written, "vignettes", len(slots)), strict=True):
            account.read += 1
            drop = Drop("contradiction", result.contradiction) if result.contradiction else gate.refuse(result.case)
            if drop is None:
                account.delivered += 1
                concepts.update(dict(zip(("found_by_reader", "stated"), result.recovered, strict=True)))
                cases.append((slot.split, result.case))
                continue
            account.drop(f"{slot.id}.{attempt + 1}", Drop(drop.step, f"{result.case.presentation_id}: {drop.reason}"))
            unfilled.append(slot)
            if attempt + 1 == _TRIES_A_PRESENTATION * len(slot.presentations):
                raise InputError(
                    f"The catalogue cannot give this many distinct, unprotected rows in {slot.lang}: "
                    f"{attempt + 1} tries failed, the last because it {drop.reason}. Lower --size, or protect less."
                )
        slots, attempt = unfilled, attempt + 1
    return cases, dict(concepts)


def _write(knowledge: Knowledge, seed: int, attempt: int, slot: Slot) -> _Attempt:
    narrator = load_narrator(knowledge, slot.lang)
    catalogue = narrator.catalogue
    random = random_for(seed, slot.id, attempt)
    presentation_id = slot.presentations[attempt // _TRIES_A_PRESENTATION]
    vignette = narrator.tell(load_sampler(knowledge).draw(presentation_id, random), random)
    reading = load_reader(knowledge, slot.lang).read(vignette.text)
    level = catalogue.presentations[presentation_id].level
    return _Attempt(
        Case(slot.id, slot.lang, vignette.text, level, CATALOGUE, vignette.patient, vignette.voice),
        contradiction(vignette.patient, reading, catalogue),
        recovered(vignette.patient, reading, catalogue),
    )
