import pytest

from anamnese.api import InputError, WorkError, rebuild

EXAMPLE = """Arts: Goedemorgen mevrouw Terpstra, komt u binnen.
Patiënt: Ik zet mijn fiets altijd achter het gemaal bij de oude sluis.
Arts: Ik bel u op 06-12345678.
Patiënt: Dat is goed.
"""
SYMPTOMS = (
    "Arts: Goedemorgen.\nPatiënt: Hallo.\nArts: Wat scheelt eraan?\nPatiënt: Ik heb dikke enkels, maar geen jeuk."
)
MEDICATION = "**Arts:** U krijgt een plaspil.\n**Patiënt:** Goed.\n**Arts:** Tot ziens.\n**Patiënt:** Dag."
SUMMARY = "Een zeldzame wondroos na een val."


def respond(body):
    prompt = body["messages"][-1]["content"]
    return SUMMARY if prompt.startswith("Vat dit") else MEDICATION if "onderwerp: medicatie" in prompt else SYMPTOMS


@pytest.fixture
def example(tmp_path, chat_server):
    chat_server.respond = respond
    (tmp_path / "example.txt").write_text(EXAMPLE, "utf-8")
    return tmp_path / "example.txt"


def prompts(chat_server):
    return ["\n".join(message["content"] for message in request["messages"]) for request in chat_server.requests]


def test_the_whole_pipeline(chat_server, build_ankles, example, clinic, tmp_path, jsonl):
    corpus = build_ankles(generator="study", examples=[example], context=[example])
    summary, first, second = prompts(chat_server)
    assert "achter het gemaal" in summary
    assert all(part in first for part in (SUMMARY, "achter het gemaal", "Eén zin per beurt", "oedeem"))
    assert "Patiënt: Ik heb dikke enkels, maar geen jeuk." in second
    assert not any(secret in "".join(prompts(chat_server)) for secret in ("Terpstra", "12345678"))

    (row,) = jsonl(corpus.path / "dialogues/train.jsonl")
    assert [turn["topic"] for turn in row["turns"]] == ["symptoms"] * 4 + ["medication"] * 4
    assert [turn["act"] for turn in row["turns"][:4]] == ["greeting", "greeting", "question", "answer"]
    assert {(fact["concept"], fact["value"]) for fact in row["facts"]} == {("oedema", "present"), ("itching", "denied")}
    published = "".join(path.read_text("utf-8") for path in corpus.path.rglob("*") if path.is_file())
    assert not any(private in published for private in ("wondroos", "gemaal", str(tmp_path), chat_server.url))
    assert rebuild(corpus.path, tmp_path / "again", inputs=[example, clinic]).difference is None


@pytest.mark.parametrize(
    "copy",
    [
        "Patiënt: ZET MIJN FIETS, ALTIJD ACHTER HET GEMAAL BIJ huis.",
        "Patiënt: Ik zet mijn fiets, ehm, altijd achter het, eh, gemaal.",
        "Patiënt: Zet mijn fiets altijd.\nArts: Achter het gemaal bij huis.",
    ],
)
def test_a_copied_run_of_words_is_rejected(chat_server, build_ankles, example, tmp_path, jsonl, copy):
    chat_server.respond = lambda body: f"{respond(body)}\n{copy}"
    with pytest.raises(WorkError):
        build_ankles(generator="study", examples=[example])
    assert {reject["step"] for reject in jsonl(tmp_path / "corpus/rejects.jsonl")} == {"copy"}


def test_the_models_own_sign_off_is_nobodys_turn(chat_server, build_ankles, jsonl):
    chat_server.respond = lambda body: respond(body).replace("\n", "\n\n") + "\n\nIk hoop dat dit helpt!"
    (row,) = jsonl(build_ankles(generator="study").path / "dialogues/train.jsonl")
    assert (len(row["turns"]), row["turns"][-1]["text"]) == (8, "Dag.")


def test_long_transcripts_are_summarised_in_parts_and_within_the_budget(chat_server, build_ankles, example, tmp_path):
    folder = tmp_path / "context"
    folder.mkdir()
    for number in range(6):
        lines = (f"Arts: Hoe was dag {day} van kuur {number}?\nPatiënt: Het ging wel, dank u.\n" for day in range(130))
        (folder / f"{number}.txt").write_text("".join(lines), "utf-8")
    build_ankles(generator="study", context=[folder], examples=[folder], summary_tokens=50)
    sent = prompts(chat_server)
    assert all(any(f"dag {day} van kuur 5" in prompt for prompt in sent[:-2]) for day in (0, 64, 129))
    assert sent[-1].count(SUMMARY) == 4


def test_a_speaker_who_is_labelled_by_name_is_not_named_to_the_server(chat_server, build_ankles, example):
    example.write_text("Bloem: Hoe gaat het, bakker?\nBakker: Goed.\nBloem: Mooi zo.\nBakker: Ja.\n", "utf-8")
    build_ankles(generator="study", examples=[example])
    assert not any(name in "".join(prompts(chat_server)) for name in ("Bloem", "Bakker"))


def test_the_prompt_can_be_edited(chat_server, build_ankles, example, tmp_path):
    prompt = tmp_path / "prompt.txt"
    prompt.write_text("Schrijf in het Vlaams over $topic.", "utf-8")
    build_ankles(generator="study", prompt=prompt)
    assert chat_server.requests[0]["messages"][0]["content"] == "Schrijf in het Vlaams over klachten."
    prompt.write_text("Over $thema.", "utf-8")
    with pytest.raises(InputError, match=r"\$thema.*\$topic"):
        build_ankles("other", generator="study", prompt=prompt)
