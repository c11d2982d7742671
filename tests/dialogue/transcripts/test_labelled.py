import pytest

from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.transcripts.labelled import parse_labelled
from anamnese.dialogue.transcripts.transcript import words


def parse(text):
    return [(segment.speaker, segment.text) for segment in parse_labelled(text, Knowledge())]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zo'n 's ochtends, follow-up -- 120/80!", ["zo'n", "s", "ochtends", "follow-up", "120", "80"]),
        ("C’est pe\u0301nible", ["c'est", "pénible"]),
        ("<UNSURE>so</UNSURE> [laugh] <UNIN/> vo*a", ["so", "vo"]),
        ("keep it <5 and >2", ["keep", "it", "5", "and", "2"]),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    "style",
    [
        "{}: {}",
        "{} : {}",
        "{}:{}",
        "[{}] {}",
        "[{}]: {}",
        "<{}> {}",
        "**{}:** {}",
        "**{}**: {}",
        "**{}** {}",
        "- {}: {}",
        "12. {}: {}",
        "{} - {}",
        "{}\t{}",
        "{}:\n{}\n",
        "{}\n{}\n",
        "**{}**\n{}\n",
        "{}  0:03\n{}\n",
        "[00:01:02] {}: {}",
        "[00:01:02] [{}] {}",
        "00:01 {}: {}",
        "00:01\t{}\t{}",
        "00:01\n{}: {}",
        "(0:01.5 - 0:03.2) {}: {}",
        "{} (00:01): {}",
        "{} 00:01: {}",
        "{} (zucht): {}",
        "  {}: {}\r",
    ],
)
@pytest.mark.parametrize("labels", [("Arts", "Patiënt"), ("ME\u0301DECIN", "patiente"), ("Dr. Vos", "Patient 1")])
def test_every_style_of_label_reads_alike(style, labels):
    said = ["Hoe gaat het?", "Matig, sinds 10:30 al.", "Let op: geen zout.", "Goed."]
    text = "\n".join(style.format(labels[at % 2], line) for at, line in enumerate(said))
    assert parse(text) == list(zip(["doctor", "patient"] * 2, said, strict=True))


def test_a_line_without_a_label_continues_the_turn():
    text = "Doctor: Two things.\nFirst: rest.\n[coughs] then the\ndoctor\nThe doctor said: wait.\nPatient: Fine."
    assert parse(text) == [
        ("doctor", "Two things. First: rest. [coughs] then the doctor The doctor said: wait."),
        ("patient", "Fine."),
    ]


def test_a_models_framing_is_no_speech():
    text = "Hier is het gesprek:\n\n## Klachten\nArts: Vertel.\n(stilte)\n---\n**Medicatie**\nPatiënt: Moe.\n```"
    assert parse(text) == [("doctor", "Vertel."), ("patient", "Moe.")]


@pytest.mark.parametrize(
    ("labels", "speakers"),
    [
        (["Doctor", "Patient's wife", "patient_guest", "Nurse"], ["doctor", "companion", "companion", "nurse"]),
        (["A", "P"], ["doctor", "patient"]),
        (["A", "B"], ["a", "b"]),
        (["SPEAKER_00", "SPEAKER_01"], ["speaker_00", "speaker_01"]),
        (["Dokter De Wit", "Mevrouw van der Berg"], ["doctor", "mevrouw van der berg"]),
        (["Arts", "Joke", "Patiënt", "Joke"], ["doctor", "joke", "patient", "joke"]),
    ],
)
def test_speakers(labels, speakers):
    assert [speaker for speaker, _ in parse("\n".join(f"{label}: ja" for label in labels))] == speakers


def test_a_heading_that_recurs_in_one_speakers_advice_is_no_speaker():
    text = "Doctor: Take these.\nIn the morning: one.\nPatient: And those?\nDoctor: The same.\nIn the morning: one."
    assert [speaker for speaker, _ in parse(text)] == ["doctor", "patient", "doctor"]


@pytest.mark.parametrize(
    "text", ["Doctor: Pain? Patient: Yes.", "[doctor] Pain? [patient] Yes.", "Doctor: Pain?\\nPatient: Yes."]
)
def test_a_dialogue_on_one_line(text):
    assert parse(text) == [("doctor", "Pain?"), ("patient", "Yes.")]


@pytest.mark.parametrize("text", ["", "Only prose here.\nAnd more of it.", "Title: notes\nSome prose.\nAnd more."])
def test_prose_has_no_segments(text):
    assert parse(text) == []
