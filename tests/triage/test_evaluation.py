import json
import re

import pytest

from anamnese.api import InputError, Level, Server, WorkError, build_triage, evaluate_triage
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.statistics import mcnemar, share
from anamnese.triage.answers import load_answerer
from anamnese.triage.evaluation.cases import Labelled
from anamnese.triage.evaluation.encoder import EncoderClassifier
from anamnese.triage.evaluation.generative import parse_answer
from anamnese.triage.evaluation.scores import compare, score
from anamnese.triage.evaluation.shortcuts import metadata_accuracy

V, M, D = Level
ANSWER = "Niveau de priorité : URGENCE_VITALE\nJustification : un signe.\nRecommandation : appeler le 15."
CASES = [
    {"id": "007", "text": "Unconscious man, BP 70/40.", "level": "URGENCE_VITALE"},
    {"id": "b", "text": "Il a le nez qui coule.", "level": "consultation différée"},
]


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return build_triage(tmp_path_factory.mktemp("small") / "corpus", size=90).path


def test_known_intervals_and_p_values():
    assert share(8, 10).interval == (0.4902, 0.9433)
    assert share(0, 0).value is None
    assert (mcnemar(1, 9), mcnemar(0, 0)) == (pytest.approx(22 / 1024), 1)


def test_an_abstention_is_wrong_and_under_triage_on_an_urgent_case():
    cases = [
        Labelled(n, "", level, lang)
        for n, (level, lang) in enumerate([(V, "fr"), (V, "fr"), (M, "fr"), (M, "nl"), (D, "nl"), (D, "nl")])
    ]
    given = [V, None, D, V, None, D]
    result = score(cases, given)
    assert [(s.count, s.total) for s in (result.accuracy, result.under_triage, result.over_triage)] == [
        (2, 6),
        (2, 4),
        (1, 4),
    ]
    assert (result.macro_recall, result.by_language["nl"].count) == (0.3333, 1)
    assert result.confusion[V] == {V: 1, M: 0, D: 0, "none": 1}
    (comparison,) = compare(cases, {"system": given, "vital": [V] * 6})
    assert (comparison.only_first_right, comparison.only_second_right) == (1, 1)


@pytest.mark.parametrize(
    ("text", "level", "compliant"),
    [
        (ANSWER, V, True),
        (ANSWER.replace(" :", ":").replace("\n", "\n\n"), V, True),
        (ANSWER + "\nBon courage.", V, False),
        ("**Niveau de priorité :** URGENCE_MODEREE", M, False),
        ("Niveau de priorité : URGENCE_VITALE ou URGENCE_MODEREE", None, False),
        ("Ce n'est pas une URGENCE_VITALE.", None, False),
    ],
)
def test_parsing_an_answer(text, level, compliant):
    parsed = parse_answer(text, load_answerer(Knowledge(), "fr"))
    assert (parsed.level, parsed.compliant) == (level, compliant)


def test_what_is_learnt_from_the_corpus_transfers(corpus):
    result = evaluate_triage(corpus.path, core_only=True)
    accuracy = {name: score.accuracy.value for name, score in result.systems.items()}
    assert accuracy["best"] > accuracy["linear"] > 0.55 > accuracy["majority"]
    assert result.systems["best"].under_triage.value < result.systems["rule"].under_triage.value
    assert result.internal.keys() == result.systems.keys()
    assert result.metadata_only.value <= 0.5
    assert result.cases_copied_in_training == 0


def test_a_planted_shortcut_is_seen(rows):
    assert metadata_accuracy([row | {"voice": row["level"]} for row in rows["sft/train"]]).value > 0.95


def test_the_command_with_a_server(small, chat_server, run, jsonl, tmp_path):
    chat_server.respond = lambda body: ANSWER if "70/40" in body["messages"][1]["content"] else "Je ne sais pas."
    arguments = [
        "evaluate",
        "triage",
        small,
        "--cases",
        jsonl(tmp_path / "cases.jsonl", CASES),
        "--llm",
        chat_server.url,
        "--model",
        "m",
        "--core-only",
    ]
    report = json.loads(run(*arguments, "--json", "--predictions", tmp_path / "levels.jsonl").stdout)
    assert report["systems"]["llm"]["accuracy"]["value"] == report["format_compliance"]["llm"]["value"] == 0.5
    first, second = jsonl(tmp_path / "levels.jsonl")
    assert list(first) == ["id", "majority", "always_vital", "rule", "linear", "best", "llm"]
    assert (first["id"], first["rule"], first["best"], second["rule"], second["llm"]) == ("007", V, V, None, None)
    assert re.search(r"llm +0\.500 \[0\.09, 0\.91\]", run(*arguments).stdout)


def test_a_failing_server_gives_no_score(small, chat_server, jsonl, tmp_path):
    chat_server.respond = lambda body: 503
    with pytest.raises(WorkError, match="2 requests failed"):
        evaluate_triage(small, cases=jsonl(tmp_path / "cases.jsonl", CASES), llm=Server(chat_server.url, "m"))


def test_cases_that_training_has_seen_are_counted(small):
    assert evaluate_triage(small, cases=small / "sft/validation.jsonl", core_only=True).cases_copied_in_training == 9


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"text": "x"}, "needs the columns"),
        ({"text": "x", "level": 2}, "row 1: the level '2'"),
        ({"text": "", "level": V}, "row 1: the text is empty"),
    ],
)
def test_bad_cases(small, jsonl, tmp_path, row, cause):
    with pytest.raises(InputError, match=cause):
        evaluate_triage(small, cases=jsonl(tmp_path / "cases.jsonl", [row]))


@pytest.mark.heavy
def test_the_encoder_learns_across_languages():
    sentences = {V: "He is unconscious and not breathing.", M: "I twisted my ankle.", D: "I need a new prescription."}
    classifier = EncoderClassifier([Labelled(0, text, level, "en") for level, text in sentences.items()] * 100)
    french = [
        "Il me faut une nouvelle ordonnance.",
        "Je me suis tordu la cheville.",
        "Il est inconscient, il ne respire pas.",
    ]
    assert classifier.log_probabilities([Labelled(0, text, D, "fr") for text in french]).argmax(1).tolist() == [0, 1, 2]
