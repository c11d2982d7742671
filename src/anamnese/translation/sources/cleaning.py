"""Take out what the forum added, and mask question and answer together, as MedDialog-FR does."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.language import detect_language, sure_language
from anamnese.clinical.pack import Pattern, Patterns, any_of
from anamnese.corpus.ledger import Drop
from anamnese.deid.detection import UserLists
from anamnese.deid.masking import Masker
from anamnese.translation.settings import Settings
from anamnese.translation.sources.sessions import Session
from anamnese.translation.topics import topic_of

_LONGEST = 20_000
_CHARACTERS_TO_TELL_LANGUAGE = 150
_BREAK = re.compile(r"<br ?/?>|</p>", re.I)
_TAG = re.compile(r"</?(?:p|b|i|u|em|strong|span|div|ul|ol|li|a)(?: [a-z-]+=[^<>]{0,300})?>", re.I)
_GLUED = re.compile(r"\b([A-Za-z][a-z]+|[A-Z]{2,})(?=[A-Z][a-z])[A-Za-z]+")
_PERSON = re.compile(r"#Person(\d+)#")


class Sites(Entry):
    names: tuple[str, ...]
    id_prefixes: dict[Pattern, str]
    boilerplate: Patterns
    links: Patterns


@cache
def load_sites(knowledge: Knowledge) -> Sites:
    return knowledge.load("en/forum_sites.yaml", Sites)


def forum_lists(knowledge: Knowledge, deny: Iterable[str] = ()) -> UserLists:
    return UserLists(deny=tuple(deny), forums=load_sites(knowledge).names)


def prepare(session: Session, knowledge: Knowledge, settings: Settings, lists: UserLists) -> tuple[Session, str] | Drop:
    """The session as it will be translated, and its topic."""
    if max(len(session.question), len(session.answer)) > _LONGEST:
        return Drop("length", f"the question or the answer is over {_LONGEST:,} characters")
    question, answer = (
        _unglued(_cleaned(text, load_sites(knowledge)), knowledge) for text in (session.question, session.answer)
    )
    if empty := [name for name, text in (("question", question), ("answer", answer)) if not re.search(r"\w", text)]:
        return Drop("incomplete", f"it has no {empty[0]}")
    if session.exchanges > 1 and settings.multi_turn == "drop":
        return Drop("multi_turn", f"it has {session.exchanges} exchanges")
    topic = topic_of(question, knowledge)
    if settings.topic not in (None, topic):
        return Drop("topic", f"its topic is {topic}")
    both = f"{question[:1000]} {answer[:1000]}"
    is_long = len(both) > _CHARACTERS_TO_TELL_LANGUAGE
    if detect_language(both, knowledge) != "en" and (is_long or sure_language(both) not in (None, "en")):
        return Drop("language", "it is not in English")
    ((question,), (answer,)) = mask_sides([question], [answer], Masker(knowledge, lists), "en")
    return replace(session, question=question, answer=answer), topic


def _cleaned(text: str, sites: Sites) -> str:
    text = html.unescape(_TAG.sub(" ", _BREAK.sub("\n", text))).encode(errors="replace").decode()
    text = _spaced(re.sub(any_of(sites.boilerplate), " ", _spaced(text), flags=re.I))
    return re.sub(any_of(sites.links), "#URL#", text, flags=re.I)


def _unglued(text: str, knowledge: Knowledge) -> str:
    """Scraping loses line breaks, as in "HelloFirst do an X-ray". A brand such as NovoRapid starts with no word."""
    forums, words = [name.lower() for name in load_sites(knowledge).names], knowledge.word_list("en/words")

    def part(match: re.Match[str]) -> str:
        whole, first = match[0], match[1]
        first = next((whole[: len(name)] for name in forums if whole.lower().startswith(name)), first)
        known = first.lower() in forums or first == "Hi" or (len(first) > 2 and first.lower() in words)
        rest = whole[len(first) :]
        return f"{first}\n{_GLUED.sub(part, rest)}" if known and rest[:1].isupper() else whole

    return _GLUED.sub(part, text)


def _spaced(text: str) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def mask_sides(
    questions: Sequence[str], answers: Sequence[str], masker: Masker, lang: str | None
) -> tuple[list[str], list[str]]:
    """A name in the question is #Person1#, also where the answer repeats it. Any other is #Person2#."""
    texts = [*questions, *answers]
    masked = [result.text for result in masker.mask(texts, lang)]
    had, asked = (set(_PERSON.findall(" ".join(part))) for part in (texts, masked[: len(questions)]))

    def renumbered(person: re.Match[str]) -> str:
        return person[0] if person[1] in had else "#Person1#" if person[1] in asked else "#Person2#"

    masked = [_PERSON.sub(renumbered, text) for text in masked]
    return masked[: len(questions)], masked[len(questions) :]
