"""`anamnese evaluate triage`: train on a corpus, then score inside it and outside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from anamnese.clinical.facts import Level
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.duplicates import Copies
from anamnese.corpus.files import StrPath, refuse_to_overwrite
from anamnese.corpus.recipe import RECIPE, read_recipe
from anamnese.corpus.statistics import Share, share
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.table import format_of
from anamnese.corpus.tables.writing import write_table
from anamnese.errors import InputError
from anamnese.runtime.llm import Server
from anamnese.runtime.local_model import Chat, LocalModel, has_models_extra
from anamnese.triage.answers import load_answerer
from anamnese.triage.evaluation.cases import Labelled, read_cases
from anamnese.triage.evaluation.classifiers import train_systems
from anamnese.triage.evaluation.generative import MOST_TOKENS, ask_server, parse_answer
from anamnese.triage.evaluation.pairs import PreferenceScore, read_pairs, score_pairs
from anamnese.triage.evaluation.scores import Comparison, Score, compare, score
from anamnese.triage.evaluation.shortcuts import metadata_accuracy
from anamnese.triage.settings import BUILDER, Settings


@dataclass(frozen=True)
class TriageEvaluation:
    cases: str
    """The name of the file that was scored."""
    training_rows: int
    best_uses_encoder: bool
    cases_copied_in_training: int
    systems: dict[str, Score]
    comparisons: list[Comparison]
    internal: dict[str, Score]
    """On the corpus's own test split, whose presentations training never saw."""
    metadata_only: Share
    format_compliance: dict[str, Share] = field(default_factory=dict)
    preferences: dict[str, PreferenceScore] = field(default_factory=dict)


def evaluate_triage(
    corpus: StrPath,
    *,
    cases: StrPath | None = None,
    predictions: StrPath | None = None,
    llm: Server | None = None,
    local_model: str | None = None,
    pairs: Sequence[StrPath] = (),
    most_pairs: int = 100,
    core_only: bool = False,
    encoding: str = "utf-8",
    knowledge: StrPath | None = None,
    workers: int | None = None,
) -> TriageEvaluation:
    """Score the baselines, `linear`, `best` and any language model on `cases`, or else on the corpus's own set."""
    folder, packs = Path(corpus), Knowledge.at(knowledge)
    settings = _settings_of(folder)
    cases_file = folder / "clinical_eval/test.jsonl" if cases is None else Path(cases)
    outside = read_cases(cases_file, packs, encoding)
    if predictions is not None:
        _require_writable(Path(predictions), cases_file, folder)
    if pairs and not local_model:
        raise InputError("--pairs scores a model's preferences, so it needs --local-model.")
    pair_files = [folder / "dpo/train.jsonl", *map(Path, pairs)] if local_model else []
    pair_sets = {path.name if n else "dpo": read_pairs(path, most_pairs) for n, path in enumerate(pair_files)}
    model = LocalModel(local_model) if local_model else None

    # Language models go first, so that a server that is down costs no training.
    writers: dict[str, Callable[[list[Chat]], list[str]]] = {"llm": partial(ask_server, llm)} if llm else {}
    if model:
        writers["local_model"] = lambda prompts: [model.answer(prompt, MOST_TOKENS) for prompt in prompts]
    answerers = [load_answerer(packs, settings.answers_in(case.lang)) for case in outside] if writers else []
    prompts = [answerer.prompt(case.text) for answerer, case in zip(answerers, outside, strict=False)]
    parsed = {name: list(map(parse_answer, write(prompts), answerers)) for name, write in writers.items()}

    training, held_out = _splits(folder, packs)
    with_encoder = has_models_extra() and not core_only
    systems = train_systems(training, packs, with_encoder, workers)
    given = systems(outside) | {name: [answer.level for answer in answers] for name, answers in parsed.items()}
    if predictions is not None:
        rows = ({"id": case.id} | {name: levels[n] for name, levels in given.items()} for n, case in enumerate(outside))
        write_table(Path(predictions), ["id", *given], rows)
    return TriageEvaluation(
        cases="clinical_eval" if cases is None else cases_file.name,
        training_rows=len(training),
        best_uses_encoder=with_encoder,
        cases_copied_in_training=_copied(outside, training),
        systems={name: score(outside, levels) for name, levels in given.items()},
        comparisons=compare(outside, given),
        internal={name: score(held_out, levels) for name, levels in systems(held_out).items()} if held_out else {},
        metadata_only=metadata_accuracy(list(read_table(folder / "sft/train.jsonl").rows())),
        format_compliance={
            name: share(sum(a.compliant for a in answers), len(answers)) for name, answers in parsed.items()
        },
        preferences={name: score_pairs(model, sample) for name, sample in pair_sets.items()} if model else {},
    )


def _settings_of(folder: Path) -> Settings:
    recipe = read_recipe(folder)
    if recipe.builder != BUILDER:
        raise InputError(f"{folder} is a {recipe.builder} corpus, not a triage corpus.")
    return Settings.checked(folder / RECIPE, recipe.settings)


def _require_writable(predictions: Path, cases: Path, corpus: Path) -> None:
    format_of(predictions)
    refuse_to_overwrite(cases, predictions)
    if predictions.exists() and predictions.resolve().parent.parent == corpus.resolve():
        raise InputError(f"{predictions} is part of the corpus. Choose another file for --predictions.")


def _splits(folder: Path, knowledge: Knowledge) -> tuple[list[Labelled], list[Labelled]]:
    """Nothing is tuned on the validation split, so it is trained on."""
    train, validation, test = (folder / f"sft/{split}.jsonl" for split in ("train", "validation", "test"))
    training = read_cases(train, knowledge) + (read_cases(validation, knowledge) if validation.exists() else [])
    if missing := set(Level) - {case.level for case in training}:
        raise InputError(f"{train} has no {min(missing)} row, so nothing can learn that level.")
    return training, read_cases(test, knowledge) if test.exists() else []


def _copied(cases: list[Labelled], training: list[Labelled]) -> int:
    copies = Copies()
    for index, case in enumerate(cases):
        copies.add(str(index), case.text)
    return len({key for case in training for key in copies.copied_by(case.text)})
