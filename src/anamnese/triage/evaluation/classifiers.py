"""The two systems that are trained on a corpus. scikit-learn is slow to import, so only training does."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from anamnese.clinical.facts import Level, Reading, Status
from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import any_of, load_grammar
from anamnese.clinical.reader import load_reader
from anamnese.clinical.rule import Decision, Rule, load_rule
from anamnese.runtime.pool import map_in_order
from anamnese.triage.evaluation.cases import Labelled
from anamnese.triage.evaluation.encoder import EncoderClassifier
from anamnese.triage.evaluation.scores import Predictions

BY_URGENCY = (Level.DEFERRED, Level.MODERATE, Level.VITAL)

# Added to the log-probability of each level, since too low a level costs more than too high a one.
_LINEAR_BIAS = np.array([-0.3, 0, 0.3])
_BEST_BIAS = np.array([-0.35, 0, 0.3])

_NEGATED_WORDS = 4
_AGE_BANDS = (0.26, 2, 15, 40, 65, 80)
_DAY_BANDS = (0.2, 1.5, 6, 20)
_PAIN_BANDS = (4, 7)


def _mark_negated(scope: re.Pattern[str], text: str) -> str:
    """Capitals make "no FEVER" another n-gram than "fever"."""
    return scope.sub(lambda match: match[1] + match[2].upper(), fold(text))


class NgramClassifier:
    """Logistic regression on word and character n-grams. It knows no medicine but the corpus's."""

    def __init__(self, training: Sequence[Labelled], knowledge: Knowledge) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.linear_model import LogisticRegression
        from sklearn.pipeline import make_pipeline, make_union

        negations = tuple(word for lang in knowledge.languages for word in load_grammar(knowledge, lang).negations)
        scope = re.compile(rf"\b({any_of(negations)})((?:[ ']\w+){{1,{_NEGATED_WORDS}}})")
        tfidf = partial(
            TfidfVectorizer, preprocessor=partial(_mark_negated, scope), sublinear_tf=True, dtype=np.float32
        )
        ngrams = make_union(tfidf(ngram_range=(1, 2)), tfidf(analyzer="char_wb", ngram_range=(3, 5)))
        self._model = make_pipeline(ngrams, LogisticRegression(C=2, max_iter=300))
        # The bare findings are a second text for each row, in which the signs do not compete with small talk.
        told = [(text, case.level.urgency) for case in training for text in (case.text, case.findings) if text]
        self._model.fit([text for text, _ in told], [urgency for _, urgency in told])

    def log_probabilities(self, cases: Sequence[Labelled]) -> Any:
        return self._model.predict_log_proba([case.text for case in cases])

    def predict(self, cases: Sequence[Labelled]) -> list[Level]:
        return [BY_URGENCY[index] for index in (self.log_probabilities(cases) + _LINEAR_BIAS).argmax(axis=1)]


@dataclass(frozen=True, slots=True)
class Read:
    """What the reader and the rule make of a case."""

    features: dict[str, int]
    rule_level: Level | None
    vital_by_measurement: bool


def read_case(knowledge: Knowledge, case: Labelled) -> Read:
    reading, rule = load_reader(knowledge, case.lang).read(case.text), load_rule(knowledge)
    decision = rule.decide(reading)
    measured = any(reason.vitals and reason.level is Level.VITAL for reason in decision.reasons)
    return Read(dict.fromkeys(_features(reading, decision, rule), 1), decision.level, measured)


def _features(reading: Reading, decision: Decision, rule: Rule) -> list[str]:
    """They are the same in every language, so each language learns from the others' rows."""
    features = [f"rule {decision.level}", *(f"criterion {reason.criterion}" for reason in decision.reasons)]
    features += [f"vitals {reason.level}" for reason in decision.reasons if reason.vitals]
    for finding in reading.findings:
        status = Status.PRESENT if rule.counts(finding) else finding.status
        features += [f"{concept} {status}" for concept in rule.concepts.with_broader(finding.concept)]
    if rule.is_fever(reading.vitals):
        features.append(f"fever {Status.PRESENT}")
    age = reading.likely_age_years
    days = min((duration.days for duration in reading.durations), default=None)
    banded = (("age", age, _AGE_BANDS), ("days", days, _DAY_BANDS), ("pain", reading.vitals.pain, _PAIN_BANDS))
    return features + [f"{name} {bisect_right(bands, value)}" for name, value, bands in banded if value is not None]


class BestClassifier:
    """The mean of the classifiers of the text and of one on the reader's facts.

    They are trained apart: together, the n-grams would explain the training rows and leave the facts nothing to learn.
    """

    def __init__(
        self,
        of_text: Sequence[NgramClassifier | EncoderClassifier],
        training: Sequence[Labelled],
        reads: Sequence[Read],
    ) -> None:
        from sklearn.feature_extraction import DictVectorizer
        from sklearn.linear_model import LogisticRegression
        from sklearn.pipeline import make_pipeline

        self._of_text = of_text
        self._of_facts = make_pipeline(DictVectorizer(), LogisticRegression(C=0.05, max_iter=300))
        self._of_facts.fit([read.features for read in reads], [case.level.urgency for case in training])

    def predict(self, cases: Sequence[Labelled], reads: Sequence[Read]) -> list[Level]:
        opinions = [classifier.log_probabilities(cases) for classifier in self._of_text]
        opinions.append(self._of_facts.predict_log_proba([read.features for read in reads]))
        chosen = (np.mean(opinions, axis=0) + _BEST_BIAS).argmax(axis=1)
        return [_within_the_rule(BY_URGENCY[index], read) for index, read in zip(chosen, reads, strict=True)]


def _within_the_rule(level: Level, read: Read) -> Level:
    """A vital measurement is vital whatever the story, and a case with a red flag is never deferred."""
    if read.vital_by_measurement:
        return Level.VITAL
    return Level.MODERATE if read.rule_level is Level.VITAL and level is Level.DEFERRED else level


def train_systems(
    training: Sequence[Labelled], knowledge: Knowledge, with_encoder: bool, workers: int | None
) -> Callable[[Sequence[Labelled]], dict[str, Predictions]]:
    """A function from cases to the levels that each system gives them."""

    def read(cases: Sequence[Labelled]) -> list[Read]:
        return list(map_in_order(partial(read_case, knowledge), cases, workers))

    counts = Counter(case.level for case in training)
    majority = max(Level, key=counts.__getitem__)
    encoder = [EncoderClassifier(training)] if with_encoder else []
    linear = NgramClassifier(training, knowledge)
    best = BestClassifier([linear, *encoder], training, read(training))

    def predict(cases: Sequence[Labelled]) -> dict[str, Predictions]:
        reads = read(cases)
        return {
            "majority": [majority] * len(cases),
            "always_vital": [Level.VITAL] * len(cases),
            "rule": [entry.rule_level for entry in reads],
            "linear": linear.predict(cases),
            "best": best.predict(cases, reads),
        }

    return predict
