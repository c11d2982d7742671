import pytest

from anamnese.api import Level, Reading, Vitals, read_text, triage_rule
from anamnese.clinical.facts import Period

VITAL, MODERATE = Level.VITAL, Level.MODERATE


@pytest.mark.parametrize(
    ("years", "vitals", "level"),
    [
        (40, {"systolic": 90}, VITAL),
        (40, {"systolic": 91}, None),
        (40, {"systolic": 100, "heart_rate": 101}, VITAL),
        (40, {"heart_rate": 130}, VITAL),
        (40, {"heart_rate": 129}, MODERATE),
        (40, {"heart_rate": 100}, None),
        (40, {"heart_rate": 39}, VITAL),
        (40, {"spo2": 90}, VITAL),
        (40, {"spo2": 91}, MODERATE),
        (40, {"respiratory_rate": 30}, VITAL),
        (40, {"respiratory_rate": 20}, None),
        (40, {"glasgow": 13}, VITAL),
        (40, {"temperature": 38.5}, None),
        (40, {"temperature": 38.5, "heart_rate": 115, "systolic": 110}, VITAL),
        (0.5, {"heart_rate": 150, "respiratory_rate": 45, "systolic": 80}, None),
        (0.5, {"heart_rate": 180}, VITAL),
        (0.5, {"heart_rate": 80}, VITAL),
        (0.25, {"temperature": 38.2}, VITAL),
        (0.5, {"temperature": 38.2}, None),
        (2, {"systolic": 74}, VITAL),
        (2, {"systolic": 85}, None),
        (4, {"heart_rate": 135}, MODERATE),
    ],
)
def test_thresholds_depend_on_age(years, vitals, level):
    decision = triage_rule(Reading("en", age=Period(years, "year"), vitals=Vitals(**vitals)))
    assert decision.level is level
    assert bool(decision.reasons) == (level is not None)


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        ("", []),
        ("He has a cough.", []),
        ("No chest pain. BP 120/80, HR 70.", []),
        ("Needs a prescription renewal.", ["prescription_request"]),
        ("Needs a prescription renewal, and has a fever.", []),
        ("BP 120/80 on arrival, then BP 75/40.", ["hypotension (systolic 75)"]),
        ("Possible stroke.", ["stroke"]),
        ("Back pain and urinary incontinence.", ["back_pain_with_sphincter_trouble (back_pain, incontinence)"]),
        (
            "Head injury. History of AF on warfarin.",
            ["high_risk_head_trauma (head_trauma, anticoagulant)", "head_trauma"],
        ),
    ],
)
def test_reasons(text, reasons):
    assert list(map(str, triage_rule(read_text(text, "en")).reasons)) == reasons
