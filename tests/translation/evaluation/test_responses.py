import json
from collections import Counter

import pytest
import sacrebleu

from anamnese.errors import InputError
from anamnese.runtime.encoder import SentenceEncoder
from anamnese.runtime.llm import Server
from anamnese.translation.evaluation.response_scores import rouge, score_responses
from anamnese.translation.evaluation.responses import evaluate_responses


@pytest.mark.parametrize(
    ("answer", "reference", "scores"),
    [
        ("Des RÈGLES tardives.", "des re\u0300gles tardives", (1, 1, 1)),
        ("règles", "rôgles", (0, 0, 0)),
        ("a b c d", "a c b d e f", (0.8, 0, 0.6)),
        ("oui oui oui", "oui oui", (0.8, 2 / 3, 0.8)),
        ("", "un mot", (0, 0, 0)),
    ],
)
def test_rouge(answer, reference, scores):
    assert rouge(answer, reference) == pytest.approx(scores)


def test_bleu_and_chrf_are_sacrebleus():
    answers = ["Prenez un comprimé le soir avec de l'eau.", "", "Voyez un médecin dès demain matin."]
    references = ["Prenez un comprimé le soir.", "Reposez-vous bien.", "Voyez un médecin dès que possible."]
    scores = score_responses(answers, references, Counter(), None, 0)
    assert scores.bleu.value == pytest.approx(sacrebleu.corpus_bleu(answers, [references]).score, abs=1e-4)
    assert scores.chrf.value == pytest.approx(sacrebleu.corpus_chrf(answers, [references]).score, abs=1e-4)
    assert scores.chrf.interval[0] < scores.chrf.value < scores.chrf.interval[1]
    assert "tok:13a" in scores.signatures["bleu"]


def test_retrieval_draws_on_all_of_train(built, session):
    train = [session(n, sampled=False, topic="general") for n in range(3)]
    test = [session(n, post_edited=n == 15) for n in range(15, 21)]
    result = evaluate_responses(built(train=train, test=test), core_only=True)
    assert result.systems["retrieval"].rouge_l.value == 1 > result.systems["random"].rouge_l.value
    assert result.machine_references == 5


def test_a_missing_prediction_scores_as_empty(built, session, tmp_path, jsonl, run):
    rows = [{"id": f"hm3_{n}_a", "prediction": session(n)["answer"]} for n in (0, 15, 16, 17)]
    file = jsonl(tmp_path / "answers.jsonl", [*rows, {"id": "hm3_18", "prediction": None}])
    arguments = ("evaluate", "responses", built(train=[]), "--predictions", file, "--core-only")
    result = json.loads(run(*arguments, "--json").stdout)
    scores = result["systems"]["predictions"]
    assert (scores["rouge1"]["value"], scores["empty"], result["unused_predictions"]) == (0.5, 3, 1)
    assert scores["faults"] == {"the prediction is empty": 1, "no prediction": 2}
    assert "6 of 6 reference answers are raw machine output" in run(*arguments).stdout


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([{"id": "hm3_15", "prediction": "a"}] * 2, "row 2: a second prediction"),
        ([{"id": "other", "prediction": "a"}], "such as 'hm3_15'"),
        ([{"prediction": "a"}], "no column 'id'"),
        ([{"id": "hm3_15", "one": "a", "two": "b"}], "--prediction-column"),
        ([{"id": "hm3_15", "prediction": "a" * 200_001}], "over 200,000 characters"),
    ],
)
def test_faulty_predictions(built, tmp_path, jsonl, rows, cause):
    with pytest.raises(InputError, match=cause):
        evaluate_responses(built(), predictions=jsonl(tmp_path / "answers.jsonl", rows), core_only=True)


def test_a_servers_faulty_replies_score_as_empty(built, session, chat_server, tmp_path, jsonl):
    def respond(body):
        number = int(body["messages"][-1]["content"].split()[-1])
        faulty = {15: 400, 16: chat_server.completion(session(16)["answer"], "length"), 17: " "}
        return faulty.get(number, session(number)["answer"])

    chat_server.respond = respond
    output = tmp_path / "given.jsonl"
    server = Server(chat_server.url, "model")
    scores = evaluate_responses(built(), llm=server, system="Soyez bref.", core_only=True, output=output).systems["llm"]
    assert (scores.rouge1.value, scores.empty, len(scores.faults)) == (0.5, 3, 3)
    assert chat_server.requests[0]["messages"][0] == {"role": "system", "content": "Soyez bref."}
    assert [row["llm"] == row["reference"] for row in jsonl(output)] == [False] * 3 + [True] * 3


def test_tables_do_not_say_who_wrote_the_references(tmp_path):
    for name in ("train.tsv", "test.tsv"):
        (tmp_path / name).write_text("Input\tOutput\nj'ai mal\treposez-vous\nje tousse\t\n", "utf-8")
    result = evaluate_responses(tmp_path, core_only=True)
    assert (result.machine_references, result.empty_rows, result.copied_in_training) == (None, 2, 1)


@pytest.mark.heavy
def test_embedding_similarity(built):
    systems = evaluate_responses(built()).systems
    assert systems["retrieval"].embedding_similarity.value == 1 > systems["random"].embedding_similarity.value


@pytest.mark.heavy
def test_the_end_of_a_long_text_is_encoded_too():
    opening = "Bonjour et merci pour votre question. " * 20
    texts = [opening + "Cassez la noix. " * 60, opening + "Take a pregnancy test. " * 60, "Test de grossesse", ""]
    nut, test, french, empty = SentenceEncoder("stop").of_texts(texts)
    assert test @ french > nut @ french + 0.2
    assert not empty.any()
