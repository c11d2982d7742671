"""Check with the reader that a text does not contradict the facts it was written from."""

from anamnese.cases.catalogue import Catalogue
from anamnese.cases.patients import Patient
from anamnese.clinical.facts import Reading, Status

_FAHRENHEIT_ROUNDING = 0.11


def contradiction(patient: Patient, reading: Reading, catalogue: Catalogue) -> str | None:
    """A changed number or a flipped negation. A fact that the reader fails to find is neither."""
    if reading.age and reading.age != patient.age:
        return f"age {patient.age.years:g} reads as {reading.age.years:g}"
    read = reading.vitals.stated()
    for name, value in patient.vitals.stated().items():
        if abs(read.get(name, value) - value) > _FAHRENHEIT_ROUNDING:
            return f"{name} {value:g} reads as {read[name]:g}"
    facts = patient.signs + patient.history
    present = {f.concept for f in reading.findings if f.status is Status.PRESENT}
    denied = {f.concept for f in reading.findings if f.status is Status.DENIED}
    implied = {broad for concept in present for broad in catalogue.concepts.with_broader(concept)}
    if flipped := (catalogue.asserted_by(facts) & denied) - implied:
        return f"{min(flipped)} reads as denied"
    if flipped := (catalogue.denied_by(facts) & present) - denied:
        return f"denied {min(flipped)} reads as present"
    return None


def recovered(patient: Patient, reading: Reading, catalogue: Catalogue) -> tuple[int, int]:
    """How many of the patient's asserted concepts the reader finds, and how many there are."""
    asserted = {c for sign in patient.signs + patient.history for c in catalogue.signs[sign].concepts}
    found = {broad for f in reading.findings for broad in catalogue.concepts.with_broader(f.concept)}
    return len(asserted & found), len(asserted)
