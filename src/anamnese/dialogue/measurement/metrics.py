"""The figures of one dialogue, and the repetition across several. docs/measure.md defines each."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from sys import intern

from anamnese.dialogue.measurement.conversation import Conversation, Trait
from anamnese.dialogue.measurement.formulas import count_exchanges
from anamnese.dialogue.measurement.spokenness import spokenness, spread, traits_of
from anamnese.dialogue.transcripts.transcript import Transcript, spoken_text, words, words_of_spoken

_WINDOW = 50
_SHORT_TURN = 3
_TOPIC_MENTIONS = 2
_SENTENCE = re.compile(r"[^\W_](?:[^.?!…]+|(?<=\d)\.(?=\d))*+")
_FULL_STOP = re.compile(r"[.!…](?!\d)")
_WORDS_A_STOP = 100


@dataclass(frozen=True)
class Metrics:
    """A figure is None where the dialogue is too short to have it, or does not name the role it needs."""

    id: str
    source: str
    lang: str
    words: int
    sentences: int
    segments: int
    turns: int
    punctuated: bool
    """Without full stops, the sentences are little more than the segments."""
    alternation: float | None
    words_per_sentence: float | None
    sentences_per_turn: float | None
    words_per_turn_median: float | None
    words_per_turn_p90: float | None
    turn_length_spread: float | None
    short_turn_share: float | None
    fillers_per_100_words: float | None
    ttr: float | None
    msttr: float | None
    doctor_question_share: float | None
    patient_question_share: float | None
    role_consistency: float | None
    topic_coverage: float | None
    topic_mentions: dict[str, int]
    greetings: int
    closings: int
    spokenness: float | None
    traits: dict[Trait, float]
    turn_lengths: tuple[int, ...]


@dataclass
class _Turn:
    speaker: str
    texts: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    sentences: int = 0


def measure_dialogue(transcript: Transcript, conversation: Conversation) -> Metrics:
    turns = _turns_of(transcript)
    texts = ["\n".join(turn.texts) for turn in turns]
    said = list(chain.from_iterable(turn.words for turn in turns))
    counts = Counter(said)
    lengths = sorted(len(turn.words) for turn in turns)
    segments, sentences = sum(len(turn.texts) for turn in turns), sum(turn.sentences for turn in turns)
    windows = [len(set(said[at : at + _WINDOW])) for at in range(0, len(said) - _WINDOW + 1, _WINDOW)]
    mentions = _topic_mentions(counts, conversation)
    covered = sum(count >= _TOPIC_MENTIONS for count in mentions.values())
    greetings, closings = count_exchanges(texts, conversation)
    punctuated = len(_FULL_STOP.findall("\n".join(texts))) * _WORDS_A_STOP > len(said)
    marked = punctuated or any("?" in text for text in texts)
    traits = traits_of(texts, conversation)
    return Metrics(
        id=transcript.id,
        source=transcript.source,
        lang=conversation.lang,
        words=len(said),
        sentences=sentences,
        segments=segments,
        turns=len(turns),
        punctuated=punctuated,
        alternation=_ratio(len(turns) - 1, segments - 1),
        words_per_sentence=_ratio(len(said), sentences),
        sentences_per_turn=_ratio(sentences, len(turns)),
        words_per_turn_median=quantile(lengths, 0.5) if turns else None,
        words_per_turn_p90=quantile(lengths, 0.9) if turns else None,
        turn_length_spread=spread(lengths) if len(turns) > 1 else None,
        short_turn_share=_ratio(sum(length <= _SHORT_TURN for length in lengths), len(turns)),
        fillers_per_100_words=_ratio(100 * sum(counts[filler] for filler in conversation.fillers), len(said)),
        ttr=_ratio(len(counts), len(said)),
        msttr=_ratio(sum(windows), len(windows) * _WINDOW),
        doctor_question_share=_question_share(turns, "doctor") if marked else None,
        patient_question_share=_question_share(turns, "patient") if marked else None,
        role_consistency=_role_consistency(turns, conversation),
        topic_coverage=covered / len(mentions) if said else None,
        topic_mentions=mentions,
        greetings=greetings,
        closings=closings,
        spokenness=spokenness(traits, conversation.bands),
        traits=traits,
        turn_lengths=tuple(len(turn.words) for turn in turns),
    )


def shared_five_grams(transcripts: Iterable[Transcript]) -> float | None:
    """Over ordered pairs of dialogues, the mean share of the first's distinct word 5-grams that the second has."""
    holders: Counter[tuple[str, ...]] = Counter()
    weights: dict[tuple[str, ...], float] = {}
    dialogues = 0
    for transcript in transcripts:
        said = [intern(word) for segment in transcript.segments for word in words(segment.text)]
        if grams := dict.fromkeys(zip(*(said[at:] for at in range(5)), strict=False)):
            dialogues += 1
            holders.update(grams.keys())
            weight = 1 / len(grams)
            for gram in grams:
                weights[gram] = weights.get(gram, 0) + weight
    # A 5-gram that k dialogues hold is shared by each of them with k - 1 others.
    shared = sum(weight * (holders[gram] - 1) for gram, weight in weights.items())
    return _ratio(shared, dialogues * (dialogues - 1))


def quantile(ordered: Sequence[float], share: float) -> float:
    """Interpolated, as numpy does by default."""
    index, part = divmod(share * (len(ordered) - 1), 1)
    low, high = ordered[int(index)], ordered[min(int(index) + 1, len(ordered) - 1)]
    return low + (high - low) * part


def _turns_of(transcript: Transcript) -> list[_Turn]:
    turns: list[_Turn] = []
    for segment in transcript.segments:
        text = spoken_text(segment.text)
        if said := words_of_spoken(text):
            if not turns or turns[-1].speaker != segment.speaker:
                turns.append(_Turn(segment.speaker))
            turns[-1].texts.append(text)
            turns[-1].words += said
            turns[-1].sentences += len(_SENTENCE.findall(text))
    return turns


def _ratio(part: float, whole: int) -> float | None:
    return part / whole if whole > 0 else None


def _question_share(turns: Sequence[_Turn], role: str) -> float | None:
    asks = [any("?" in text for text in turn.texts) for turn in turns if turn.speaker == role]
    return _ratio(sum(asks), len(asks))


def _role_consistency(turns: Sequence[_Turn], conversation: Conversation) -> float | None:
    shares = []
    for role in ("doctor", "patient"):
        if counts := Counter(chain.from_iterable(turn.words for turn in turns if turn.speaker == role)):
            own = sum(count for word, count in counts.items() if ("lexicon", role) in conversation.lists_of(word))
            shares.append(own / counts.total())
    return _ratio(sum(shares), len(shares))


def _topic_mentions(counts: Counter[str], conversation: Conversation) -> dict[str, int]:
    mentions = dict.fromkeys(conversation.topics, 0)
    for word in filter(conversation.lists_of, counts):
        for kind, name in conversation.lists_of(word):
            if kind == "topic":
                mentions[name] += counts[word]
    return mentions
