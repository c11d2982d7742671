"""Take over a MedDialog-FR tree, with its translations, post-edits, labels and splits."""

from collections import Counter
from functools import partial
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.ledger import Drop, Ledger
from anamnese.deid.detection import UserLists
from anamnese.deid.masking import Masker
from anamnese.errors import InputError
from anamnese.runtime.pool import Workers, map_in_order
from anamnese.translation.labels import load_scheme
from anamnese.translation.meddialog_tree import TreeSession, read_tree
from anamnese.translation.pairs import Pair, Side
from anamnese.translation.settings import Settings
from anamnese.translation.sources.cleaning import mask_sides
from anamnese.translation.sources.selection import Selection
from anamnese.translation.topics import topic_names

_SOURCE = "MedDialog tree"


def take_over(
    path: Path, knowledge: Knowledge, settings: Settings, lists: UserLists, ledger: Ledger, workers: Workers
) -> Selection:
    kept: dict[str, TreeSession] = {}
    account = ledger[_SOURCE]
    for session in read_tree(path, settings.encoding):
        if session.lang != settings.to:
            raise InputError(f"{path} is translated into {session.lang}. Pass --to {session.lang}.")
        if session.topic not in topic_names(knowledge):
            raise InputError(f"{path} has the unknown topic {session.topic!r}. Add it with --knowledge.")
        account.read += 1
        if drop := _refusal(session, kept, settings):
            account.drop(session.id, drop)
        else:
            kept[session.id] = session
    work = partial(_as_pair, masker=Masker(knowledge, lists))
    return Selection(list(map_in_order(work, list(kept.values()), workers)), Counter(repeated_ids=0, multi_turn=0))


def _refusal(session: TreeSession, kept: dict[str, TreeSession], settings: Settings) -> Drop | None:
    if not (session.question_source and session.answer_source):
        return Drop("incomplete", "it lacks its question or its answer")
    if settings.topic not in (None, session.topic):
        return Drop("topic", f"its topic is {session.topic}")
    if session.id in kept:
        return Drop("duplicate", "another topic has this session")
    return Drop("limit", "it is past --limit") if len(kept) == settings.limit else None


def _as_pair(session: TreeSession, masker: Masker) -> Pair:
    """Masked again, since the tree's own masking may have missed some."""
    given = (
        [session.question_source, session.question_machine, session.question],
        [session.answer_source, session.answer_machine, session.answer],
    )
    question, answer = (
        Side(source, machine, text if session.post_edited or text != machine else None)
        for source, machine, text in mask_sides(*given, masker, None)
    )
    scheme = load_scheme(session.topic, masker.knowledge)
    ids = {label.umls: name for name, label in scheme.labels.items()} if scheme else {}
    labels = tuple(ids.get(code, code) for code in session.concepts or ()), session.concepts_confirmed
    pair = Pair(session.id, _SOURCE, session.topic, question, answer, *labels, session.sampled, session.split)
    return pair.checked(session.lang, masker.knowledge)
