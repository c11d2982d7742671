import re

from hypothesis import given
from hypothesis import strategies as st

from anamnese.clinical.knowledge import Knowledge
from anamnese.translation.machine.drafting import Drafter
from anamnese.translation.machine.engine import Output
from anamnese.translation.machine.placeholders import PLACEHOLDER
from anamnese.translation.machine.splitting import Piece


class Scripted:
    """A model that knows ASCII, and fails in the way that a test needs."""

    follows_prefix = True

    def __init__(self, write):
        self.write = write

    def knows(self, char):
        return char.isascii()

    def translate(self, jobs, *, again=False):
        return [Output(tuple(self.write(job, again))) for job in jobs]


def drafted(text, write):
    return Drafter(Scripted(write), "fr", Knowledge()).translate([Piece(text)])[0]


def test_the_likeliest_clean_candidate_wins():
    candidates = ["Prenez 50 mg le soir.", "Prenez 5 mg le soir.", "Prenez 5 mg en soirée."]
    assert drafted("Take 5 mg at night.", lambda *_: candidates).text == "Prenez 5 mg le soir."


def test_a_retry_hides_the_dose():
    def write(job, again):
        return ["Prenez X1 le soir."] if again and job.source == "Take X1 at night." else ["Prenez 50 mg le soir."]

    draft = drafted("Take 5 mg at night.", write)
    assert (draft.text, draft.risk) == ("Prenez 5 mg le soir.", 0)


def test_a_retry_hides_a_garbled_drug():
    def write(job, _):
        return ["Arrêtez X1."] if job.source == "Stop X1." else ["Arrêtez la guerre."]

    assert drafted("Stop warfarin.", write).text == "Arrêtez warfarin."


def test_a_worse_retry_is_dropped():
    draft = drafted("Wait 5 days, no more.", lambda _, again: ["Attendez." if again else "Attendez 6 jours, pas plus."])
    assert draft.text == "Attendez 6 jours, pas plus."
    assert draft.risk


def test_a_dropped_clause_is_recovered_in_smaller_pieces():
    def write(job, _):
        return ["Mais je ne fume pas."] if job.source.startswith("But") else ["Je bois du vin."]

    assert drafted("I drink some wine, but I do not smoke.", write).text == "Je bois du vin, mais je ne fume pas."


def test_the_model_continues_from_a_mended_term():
    def write(job, _):
        return [f"{job.prefix} sont finies."] if job.prefix else ["Ma période est finie."]

    assert drafted("My period is over.", write).text == "Mes règles sont finies."


def test_what_already_agrees_is_not_written_again():
    def write(job, _):
        return [f"{job.prefix} est assez."] if job.prefix else ["Un balayage suffit."]

    assert drafted("A scan is enough.", write).text == "Un examen d'imagerie suffit."


def test_an_unforeseen_rendering_is_replaced_through_the_source():
    def write(job, _):
        return ["Elle a un verrue." if "verrue" in job.source else "Elle a une guerre."]

    assert drafted("She has a wart.", write).text == "Elle a une verrue."


def test_french_is_corrected_outside_what_is_verbatim():
    written = "Puis-je aider ma soeur si je entends X1?"
    draft = drafted("Can I help my sister if I hear www.example.org/soeur?a", lambda *_: [written])
    assert draft.text == "Puis-je aider ma sœur si j'entends www.example.org/soeur?a ?"


FAULTS = [
    lambda source: [re.sub(r"X\d+", "", source) + " oui"],
    lambda source: [f"{source} {source}"],
    lambda source: [f"{source} #URL#"],
    lambda source: [],
]
PARTS = ["#Person1#", "#FORUM_A#", "#URL#", "X1", "call", "me", "µg", "≥", "5", "😀", ",", ".", " ", " ", " ", " "]


@given(st.lists(st.sampled_from(PARTS), min_size=1, max_size=25), st.sampled_from(FAULTS))
def test_placeholders_and_unknown_characters_survive_any_model(parts, fault):
    text = "".join(parts).strip() or "call"
    output = drafted(text, lambda job, _: fault(job.source)).text
    assert PLACEHOLDER.findall(output) == PLACEHOLDER.findall(text)
    assert re.findall("[µ≥😀]", output) == re.findall("[µ≥😀]", text)
