"""The best translation of each piece: a first draft, the glossary, then retries of what the checks flag."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest

from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import any_of
from anamnese.translation.checks.check import check_translation
from anamnese.translation.checks.flags import risk
from anamnese.translation.machine.engine import Engine, Job, Output
from anamnese.translation.machine.glossary import Glossary, Use, load_glossary
from anamnese.translation.machine.packs import load_forum, load_target
from anamnese.translation.machine.placeholders import Shielded, fragile_spans, has_words, shielded
from anamnese.translation.machine.splitting import Piece, Splitter, joined
from anamnese.translation.machine.terminology import Terminology, injected
from anamnese.translation.machine.tidying import Tidier, fitted_to

_MOST_MENDS = 8
_NO_TRANSLATION = float("inf")


@dataclass(frozen=True)
class Draft:
    text: str = ""
    risk: float = _NO_TRANSLATION
    missed: int = 0
    """Uses of glossary terms that it does not follow."""
    raw: str = ""
    """As the model wrote it, with markers."""
    fault: str | None = None
    passing: bool = False

    @property
    def rank(self) -> tuple[float, int]:
        return self.risk, self.missed


@dataclass(frozen=True)
class _Source:
    piece: Piece
    shielded: Shielded
    uses: tuple[Use, ...]


class Drafter:
    def __init__(self, engine: Engine, lang: str, knowledge: Knowledge, glossary: Glossary | None = None) -> None:
        forum, target = load_forum(knowledge), load_target(knowledge, lang)
        self._engine, self._lang, self._knowledge = engine, lang, knowledge
        self._splitter, self._tidier, self._doses = Splitter(forum), Tidier(forum), forum.doses
        self._heads = re.compile(rf" {any_of(forum.heads)}\b", re.I)
        self._terminology = Terminology(glossary or load_glossary(knowledge, lang), target)
        self._before_placeholders = target.before_placeholders
        self._corrections = [(re.compile(pattern), new) for pattern, new in target.corrections.items()]

    def translate(self, pieces: Sequence[Piece], *, retry: bool = True) -> list[Draft]:
        drafts = self._attempt(pieces)
        if retry:
            # A server cannot be made to follow the glossary, only asked again.
            doubtful = (draft.risk or (draft.missed and not self._engine.follows_prefix) for draft in drafts)
            redo = [index for index, doubt in enumerate(doubtful) if doubt and not drafts[index].passing]
            hide = [self._at_risk(pieces[index], drafts[index]) for index in redo]
            _keep_better(drafts, redo, self._attempt([pieces[index] for index in redo], hide))
        self._in_smaller_pieces(pieces, drafts, flagged=retry)
        return drafts

    def _at_risk(self, piece: Piece, draft: Draft) -> re.Pattern[str]:
        """What a retry hides from a model, so that it cannot change it: doses, and the drugs that it garbled."""
        flags = check_translation(piece.text, draft.text, self._lang, self._knowledge)
        drugs = [piece.text[slice(*flag.source)] for flag in flags if flag.kind == "drug" and flag.source]
        return re.compile("|".join([self._doses, *(rf"\b{re.escape(drug)}\b" for drug in drugs)]), re.I)

    def _attempt(self, pieces: Sequence[Piece], hide: Sequence[re.Pattern[str]] = ()) -> list[Draft]:
        """With `hide`, a pattern a piece, it is a retry."""
        prepared = (self._source(piece, pattern) for piece, pattern in zip_longest(pieces, hide))
        sources = {index: source for index, source in enumerate(prepared) if source}
        outputs = self._engine.translate([Job(s.shielded.text, s.uses) for s in sources.values()], again=bool(hide))
        drafts = [self._best(source, output) for source, output in zip(sources.values(), outputs, strict=True)]
        found = dict(zip(sources, self._with_terms(list(sources.values()), drafts), strict=True))
        return [
            found.get(index) or Draft(piece.text, self._risk(piece, piece.text) if hide else 0)
            for index, piece in enumerate(pieces)
        ]

    def _source(self, piece: Piece, hide: re.Pattern[str] | None) -> _Source | None:
        """None with nothing to translate."""
        hidden = Shielded(piece.text, {})
        if self._engine.follows_prefix:
            text = self._tidier.tidied(piece.text)
            spans = fragile_spans(text, self._engine.knows, hide)
            if not has_words(_outside(text, spans)):
                return None
            hidden = shielded(text, spans)
            hidden = replace(hidden, text=self._tidier.as_sentence(hidden.text))
        uses = self._terminology.glossary.uses(hidden.text)
        return _Source(piece, hidden, tuple(uses)) if has_words(hidden.text) else None

    def _best(self, source: _Source, output: Output) -> Draft:
        """The likeliest candidate, unless another has less risk or follows the glossary better."""
        best = Draft(fault=output.fault, passing=output.passing)
        missed = {raw: len(self._terminology.missed(source.uses, raw)) for raw in output.candidates}
        for raw in sorted(missed, key=missed.__getitem__):
            if best.risk and (text := self._finished(source, raw)):
                draft = Draft(text, self._risk(source.piece, text), missed[raw], raw)
                best = draft if draft.rank < best.rank else best
        return best

    def _finished(self, source: _Source, raw: str) -> str | None:
        if self._engine.follows_prefix:
            raw = fitted_to(source.piece.text, raw, continues=source.piece.continues)
            for pattern, new in self._corrections:
                raw = pattern.sub(new, raw)
        text = source.shielded.restored(raw)
        for words, new in self._before_placeholders.items():
            text = text and re.sub(words, new, text)
        return text

    def _with_terms(self, sources: list[_Source], drafts: list[Draft]) -> list[Draft]:
        """Each round mends one term in each draft, and the model writes the rest again to agree with it."""
        local, given = self._engine.follows_prefix, [set[Use]() for _ in sources]
        active = [index for index, draft in enumerate(drafts) if draft.raw and sources[index].uses]
        for _ in range(_MOST_MENDS if local else 5 * _MOST_MENDS):
            jobs, patched = {}, {}
            for index in active:
                source, raw = sources[index], drafts[index].raw
                mend = self._terminology.mend(source.uses, raw, rest_is_final=not local)
                # With no place to mend, the model starts afresh, and finds the missing terms in its source.
                terms = [mend.use] if mend else self._terminology.missed(source.uses, raw)
                given[index].update(terms)
                job = Job(injected(source.shielded.text, given[index], self._heads), prefix=mend.prefix if mend else "")
                if mend:
                    patched[index] = (mend.prefix + mend.rest,)
                if local and (not mend.agrees and has_words(mend.rest) if mend else terms):
                    jobs[index] = job
            outputs = dict(zip(jobs, self._engine.translate(list(jobs.values())), strict=True))
            active = []
            for index in sorted(outputs.keys() | patched.keys()):
                candidates = outputs.get(index, Output()).candidates + patched.get(index, ())
                new, old = self._best(sources[index], Output(candidates)), drafts[index]
                if new.risk <= old.risk and (index in patched or new.missed < old.missed):
                    drafts[index] = new
                    active.append(index)
        return drafts

    def _in_smaller_pieces(self, pieces: Sequence[Piece], drafts: list[Draft], *, flagged: bool) -> None:
        """A piece with no usable output is cut until it has one, so a placeholder is never lost nor an end cut off."""
        parts = {}
        for index, (piece, draft) in enumerate(zip(pieces, drafts, strict=True)):
            if draft.risk == _NO_TRANSLATION and not draft.fault:
                parts[index] = self._around_fragile(piece)
                if not parts[index] and not self._engine.follows_prefix:
                    drafts[index] = Draft(fault="the reply has a placeholder that the text lacks")
                elif not parts[index]:
                    parts[index] = self._splitter.smaller(piece, anywhere=True)
                if len(parts[index]) == 1:
                    drafts[index] = Draft(piece.text, self._risk(piece, piece.text))
            elif flagged and draft.risk and not draft.passing:
                parts[index] = self._splitter.smaller(piece, anywhere=False)
        parts = {index: cut for index, cut in parts.items() if len(cut) > 1}
        done = iter(self.translate([part for cut in parts.values() for part in cut], retry=False) if parts else ())
        wholes = (self._whole(pieces[index], cut, list(islice(done, len(cut)))) for index, cut in parts.items())
        _keep_better(drafts, parts, wholes)

    def _around_fragile(self, piece: Piece) -> list[Piece]:
        edges = [edge for span in fragile_spans(piece.text, self._engine.knows) for edge in span]
        parts, space = list[Piece](), ""
        for start, end in zip([0, *edges], [*edges, len(piece.text)], strict=True):
            text = piece.text[start:end]
            if text.strip():
                mark = re.match(r"[\s,;:.]*(?=\w)", text)
                lead = mark[0] if mark else text[: len(text) - len(text.lstrip())]
                parts.append(Piece(text[len(lead) :].rstrip(), space + lead, piece.continues or bool(parts)))
            space = text[len(text.rstrip()) :]
        return parts if len(parts) > 1 else []

    def _whole(self, piece: Piece, parts: list[Piece], drafts: list[Draft]) -> Draft:
        if failed := next((draft for draft in drafts if draft.fault), None):
            return failed
        text = joined(parts, [draft.text for draft in drafts])
        return Draft(text, self._risk(piece, text), sum(draft.missed for draft in drafts))

    def _risk(self, piece: Piece, text: str) -> float:
        return risk(check_translation(piece.text, text, self._lang, self._knowledge))


def _keep_better(drafts: list[Draft], indices: Iterable[int], others: Iterable[Draft]) -> None:
    for index, other in zip(indices, others, strict=True):
        if other.rank < drafts[index].rank or (drafts[index].risk == _NO_TRANSLATION and not drafts[index].fault):
            drafts[index] = other


def _outside(text: str, spans: list[tuple[int, int]]) -> str:
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    return " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
