"""`anamnese deid`: a text, a table, a text file or a folder of them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.files import StrPath
from anamnese.deid.detection import UserLists
from anamnese.deid.files import DeidReport, Job
from anamnese.deid.masking import Masked, Masker
from anamnese.deid.shifting import date_secret, shift_for
from anamnese.runtime.pool import Engine, workers_on


def deidentify(
    text: str,
    lang: str | None = None,
    *,
    known_names: Iterable[str] = (),
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    forums: Iterable[str] = (),
    surrogates: bool = False,
    seed: int = 0,
    shift_dates_for: str | None = None,
    day_first: bool | None = None,
    knowledge: StrPath | None = None,
) -> Masked:
    """Mask one text. Texts with the same `shift_dates_for`, such as a patient's key, have their dates moved alike."""
    masker = Masker(
        Knowledge.at(knowledge),
        UserLists(tuple(allow), tuple(deny), tuple(forums)),
        surrogates,
        seed,
        day_first,
    )
    shift = None if shift_dates_for is None else shift_for(date_secret(), shift_dates_for)
    return masker.mask([text], lang, known_names=known_names, shift_days=shift, record=len(text))[0]


def deidentify_file(
    input: StrPath,
    output: StrPath,
    *,
    columns: Sequence[str] = (),
    lang: str | None = None,
    spans: bool = False,
    names_from: Sequence[str] = (),
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    forums: Iterable[str] = (),
    surrogates: bool = False,
    seed: int = 0,
    shift_dates: bool = False,
    shift_by: str | None = None,
    day_first: bool | None = None,
    prefix: str = "",
    encoding: str = "utf-8",
    knowledge: StrPath | None = None,
    workers: int | None = None,
    engine: Engine = "local",
) -> DeidReport:
    """Write a masked copy of a table, a text file or a folder. With no `columns`, every text column is masked."""
    packs = Knowledge.at(knowledge)
    job = Job(
        Masker(packs, UserLists(tuple(allow), tuple(deny), tuple(forums)), surrogates, seed, day_first),
        columns,
        None if lang is None else packs.require_language(lang),
        spans,
        names_from,
        date_secret() if shift_dates or shift_by else None,
        shift_by,
        prefix,
        encoding,
        workers_on(engine, workers),
    )
    job.run(Path(input), Path(output))
    return job.report
