import json

import pytest

from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.transcripts.reading import read_all, read_transcripts
from anamnese.errors import InputError

TALK = [("doctor", "Ça va ?"), ("patient", 'Un peu "mou".'), ("doctor", "Depuis quand ?")]
DOCTOR = [(0, 1, TALK[0][1]), (1, 4, ""), (4, 5, TALK[2][1])]
PATIENT = [(0, 2, ""), (2, 3, TALK[1][1])]
TURNS = [{"speaker": speaker, "text": text} for speaker, text in TALK]
MESSAGES = [{"role": "system", "content": "Soyez bref."}] + [
    {"role": "assistant" if speaker == "doctor" else "user", "content": text} for speaker, text in TALK
]
SRT = "".join(f"{n + 1}\n00:00:0{2 * n},000 --> 00:00:0{2 * n + 1},500\n{text}\n\n" for n, (_, text) in enumerate(TALK))


def textgrid(tiers, short=False):
    lines = [("xmin = ", 0), ("xmax = ", 5), ("tiers? ", "<exists>"), ("size = ", len(tiers))]
    for number, (name, intervals) in enumerate(tiers.items(), 1):
        lines += [(f"item [{number}]:\n class = ", '"IntervalTier"'), ("name = ", f'"{name}"')]
        lines += [("xmin = ", 0), ("xmax = ", 5), ("intervals: size = ", len(intervals))]
        for at, (start, end, text) in enumerate(intervals, 1):
            quoted = text.replace('"', '""')
            lines += [(f"intervals [{at}]:\n xmin = ", start), ("xmax = ", end), ("text = ", f'"{quoted}"')]
    body = "".join(f"{'' if short else caption}{value}\n" for caption, value in lines)
    return f'File type = "ooTextFile"\nObject class = "TextGrid"\n\n{body}'


def rttm(*stretches):
    return "".join(f"SPEAKER a 1 {start} {length} <NA> <NA> {who} <NA> <NA>\n" for start, length, who in stretches)


RTTM = rttm((0, 1.5, "medecin"), (2, 1.5, "patient"), (4, 1.5, "medecin"))
BOTH = textgrid({"Médecin": DOCTOR, "Patient": PATIENT})
ALONE = textgrid({"Speaker": DOCTOR}), textgrid({"Speaker": PATIENT})
LABELLED = "\n".join(f"{speaker}: {text}" for speaker, text in TALK)
CELL = '"' + LABELLED.replace('"', '""') + '"'


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def read(path, **options):
    return [[(s.speaker, s.text) for s in t.segments] for t in read_transcripts(path, Knowledge(), **options)]


SAVED = {
    "text": {"a.txt": "\ufeff" + LABELLED.replace("\n", "\r\n")},
    "long TextGrid": {"a.TextGrid": BOTH},
    "short TextGrid": {"a.textgrid": textgrid({"Médecin": DOCTOR, "Patient": PATIENT}, short=True)},
    "UTF-16 TextGrid": {"a.TextGrid": BOTH.encode("utf-16")},
    "aligner's tiers": {"a.TextGrid": textgrid({"Dr": DOCTOR, "Pt": PATIENT, "Dr - words": DOCTOR, "phones": DOCTOR})},
    "a file a speaker": {"a_doctor.TextGrid": ALONE[0], "a_patient.TextGrid": ALONE[1]},
    "the speaker first": {"arts-01.TextGrid": ALONE[0], "patient-01.TextGrid": ALONE[1]},
    "named after the patient": {"patient7_doctor.TextGrid": ALONE[0], "patient7_patient.TextGrid": ALONE[1]},
    "a folder a speaker": {"doctor/a.TextGrid": ALONE[0], "patient/a.TextGrid": ALONE[1]},
    "the role in the tier": {"a_L.TextGrid": textgrid({"Dr": DOCTOR}), "a_R.TextGrid": textgrid({"Pt": PATIENT})},
    "SRT and RTTM": {"a.srt": SRT, "a.rttm": RTTM},
    "a finer RTTM": {
        "a.srt": SRT,
        "a.rttm": rttm((4, 2, "doctor"), (0, 0.6, "doctor"), (0.7, 1.5, "doctor"), (2.2, 1, "patient")),
    },
    "an RTTM by speaker": {"a.srt": SRT, "a.rttm": rttm((0, 2, "doctor"), (4, 2, "doctor"), (2, 2, "patient"))},
    "an RTTM in its own folder": {"srt/a.srt": SRT, "rttm/a.rttm": RTTM},
    "labelled SRT": {
        "a.srt": SRT.replace("Ça", "Dr: Ça").replace("Un peu ", "Patient: Un peu\n").replace("De", "Dr: De")
    },
    "WebVTT": {
        "a.vtt": "WEBVTT\n\n"
        + "".join(f"c{n}\n00:0{n}.000 --> 00:0{n}.900\n<v {s}>{t}</v>\n\n" for n, (s, t) in enumerate(TALK))
    },
    "a dialogue a cell": {"a.csv": f"Export\n\nID;Dialogue\n1;{CELL}\n"},
    "an unknown column": {"a.csv": f"n,src\n1,{CELL}\n"},
    "an utterance a row": {"a.tsv": "Spreker\tTekst\n" + "".join(f"{s}\t{t}\n" for s, t in TALK)},
    "tracks by time": {
        "a.csv": "file,Start time,role,utterance\n" + "".join(f"x,0:{8 + n},{','.join(TALK[n])}\n" for n in (0, 2, 1))
    },
    "a row without a time": {
        "a.csv": "start,who,text\n4e0,{},{}\n1,{},{}\nn/a,{},{}\n".format(*TALK[2], *TALK[0], *TALK[1])
    },
    "turns": {"a.jsonl": json.dumps({"turns": TURNS})},
    "a list of turns": {"a.json": json.dumps(TURNS)},
    "messages": {"a.jsonl": json.dumps({"messages": MESSAGES})},
    "a list of messages": {"a.json": json.dumps({"messages": MESSAGES})},
    "a built corpus": {
        "metadata.json": "{}",
        "README.md": LABELLED,
        "rejects.jsonl": "",
        "dialogues/train.jsonl": json.dumps({"id": "a", "turns": TURNS}),
        "messages/train.jsonl": json.dumps({"id": "a", "messages": MESSAGES}),
    },
}


@pytest.mark.parametrize("files", SAVED.values(), ids=SAVED)
def test_every_way_to_save_a_dialogue_reads_alike(tmp_path, files):
    assert read(write(tmp_path, files)) == [TALK]


@pytest.mark.parametrize("kind", ["a file a speaker", "SRT and RTTM"])
def test_files_named_one_by_one_pair_up_and_count_once(tmp_path, kind):
    paths = list(write(tmp_path, SAVED[kind]).iterdir())
    (transcript,) = read_all([*paths, tmp_path], Knowledge())
    assert (transcript.id, len(transcript.segments)) == ("a", 3)


def test_one_speakers_file_brings_the_others(tmp_path):
    write(tmp_path, SAVED["a file a speaker"] | {"b_doctor.TextGrid": ALONE[0]})
    assert read(tmp_path / "a_doctor.TextGrid") == [TALK]


@pytest.mark.parametrize(
    "names", [("visit_patient1", "visit_patient2"), ("visit_a", "visit_b"), ("x_speaker1", "x_speaker2")]
)
def test_whole_visits_with_like_names_stay_apart(tmp_path, names):
    assert read(write(tmp_path, {f"{name}.TextGrid": BOTH for name in names})) == [TALK, TALK]


@pytest.mark.parametrize(
    ("table", "sizes"),
    [
        ("id,speaker,text\n1,A,a\n2,B,b\n3,A,c\n4,B,d\n", [4]),
        ("id,speaker,text\n1,A,a\n1,B,b\n2,A,c\n2,B,d\n", [2, 2]),
        ("opname_nr,speaker,text\n1,A,a\n1,B,b\n2,A,c\n2,B,d\n", [2, 2]),
        ("source,id,speaker,text\nx,1,A,a\nx,1,B,b\nx,2,A,c\nx,2,B,d\n", [2, 2]),
        ("Conversation ID,speaker,text\nx,A,a\n,,b\n,B,\ny,B,d\n", [2, 1]),
        ('dialogue,n\n"A: a\nB: b",1\n,2\n', [2, 0]),
    ],
)
def test_rows_group_into_dialogues(tmp_path, table, sizes):
    assert list(map(len, read(write(tmp_path, {"a.csv": table})))) == sizes


def test_a_folders_other_files_are_reported(tmp_path):
    write(
        tmp_path, {"a.txt": LABELLED, "a.wav": b"RIFF", "notes.txt": "Prose.", "ages.csv": "n,age\n1,50\n", "e.csv": ""}
    )
    skipped = []
    assert read(tmp_path, skipped=skipped.append) == [TALK]
    assert len(skipped) == 4


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.txt": "Prose only."}, "no speaker found"),
        ({"a.txt": LABELLED.encode("cp1252")}, "--encoding"),
        ({"a.docx": "x"}, "unknown format"),
        ({"a.csv": "n,age\n1,50\n"}, "Name a column 'dialogue'"),
        ({"a.csv": "dialogue,n\nNobody is named here,1\n"}, "row 1: 'dialogue' names no speaker"),
        ({"a.jsonl": '{"turns": [{"text": "a"}]}'}, "row 1: 'turns', turn 1"),
        ({"a.TextGrid": BOTH[:-40]}, "cut short"),
        ({"a.TextGrid": BOTH.replace("size = 2", "size = 1", 1)}, "more intervals or tiers"),
        ({"a.TextGrid": "ooBinaryFile"}, "not a TextGrid"),
        ({"a.srt": SRT}, "Put a.rttm beside"),
        ({"a.rttm": RTTM}, "Put a.srt beside"),
        ({"a.srt": SRT.replace("00:00:02,000", "2s"), "a.rttm": RTTM}, "line 6"),
        ({"a.srt": SRT, "a.rttm": rttm((60, 1, "x"))}, "subtitle 1: nobody speaks"),
        ({"a.srt": SRT, "a.rttm": "SPEAKER a 1 soon"}, "a.rttm, line 1"),
    ],
)
def test_bad_input_is_named(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        read(write(tmp_path, files) / next(iter(files)))
