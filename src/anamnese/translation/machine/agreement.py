"""Make the determiner and adjectives before a noun agree with it."""

import re
from collections.abc import Iterable

from anamnese.cases.markup import capitalise
from anamnese.clinical.folding import fold
from anamnese.translation.machine.glossary import Use
from anamnese.translation.machine.packs import Determiner, Target

_REACH = 60


class Agreement:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._determiners: dict[str, list[Determiner]] = {}
        for determiner in target.determiners.values():
            for form in {*determiner.forms, *(target.elisions.get(form, form) for form in determiner.forms)}:
                self._determiners.setdefault(form, []).append(determiner)
        self._adjectives = {form: forms for forms in target.adjectives for form in forms}
        self._determiner, self._adjective = _ending_in(self._determiners), _ending_in(self._adjectives)
        self._needs_article = _ending_in(target.needs_article)
        self._needs_definite = _ending_in((*target.needs_article, *target.needs_definite_article))
        self._verbs = tuple(f" {verb} " for verb in target.needs_subject_article)

    def agreed(self, before: str, noun: str, after: str, use: Use, plural: bool | None) -> str:
        """The text up to and including `noun`. With `plural` None, the noun does not show its number."""
        head, adjectives = before, list[str]()
        while use.term.gender and (found := self._adjective.search(head, max(0, len(head) - _REACH))):
            head = head[: found.start()]
            adjectives.insert(0, found[1])
        found = self._determiner.search(head, max(0, len(head) - _REACH))
        if found is None and adjectives:
            # With no determiner, the word may belong to what came before: "la semaine dernière échographie".
            return before + noun
        if found is None:
            subject = not head and after.startswith(self._verbs)
            determiner = self._target.determiners.get("definite" if subject else use.term.article)
            needs = self._needs_definite if use.term.article == "definite" else self._needs_article
            bare = subject or needs.search(head, max(0, len(head) - _REACH))
            if not (determiner and use.term.gender and bare):
                return before + noun
            noun = use.translation if subject and fold(noun) == fold(use.translation) else noun
            old, choices = "", [determiner]
        else:
            head, old = head[: found.start()], found[1].lower().replace("’", "'")
            choices = self._determiners[old]
        determiner = next((choice for choice in choices if use.after in choice.english), choices[0])
        column = self._column(determiner, old, use, plural)
        phrase = " ".join([*(self._adjectives[word.lower()][column] for word in adjectives), noun])
        form = determiner.forms[column]
        if self._target.elides and re.match(self._target.elides, fold(phrase)):
            form = self._target.elisions.get(form, form)
        if form == old and found:
            form = found[1]
        phrase = form + ("" if form.endswith(("'", "’")) or not form else " ") + phrase
        return head + (capitalise(phrase) if found and found[1][0].isupper() else phrase)

    def shows_gender(self, before: str) -> bool:
        found = self._determiner.search(before, max(0, len(before) - _REACH))
        form = found[1].lower().replace("’", "'") if found else ""
        unelided = found is not None and form not in self._target.elisions.values()
        return unelided and all(choice.forms.count(form) == 1 for choice in self._determiners.get(form, ()))

    def _column(self, determiner: Determiner, old: str, use: Use, plural: bool | None) -> int:
        """What the glossary does not say is taken from the determiner that the model chose."""
        genders = self._target.genders
        chosen = determiner.forms.index(old) if old in determiner.forms else 0
        gender = genders.index(use.term.gender) if use.term.gender else chosen % len(genders)
        return gender + len(genders) * (chosen >= len(genders) if plural is None else plural)


def _ending_in(forms: Iterable[str]) -> re.Pattern[str]:
    choices = "|".join(re.escape(form).replace("'", "['’]") for form in forms if form) or "(?!)"
    return re.compile(rf"(?<![\w-])({choices})(?:(?<=['’]) ?| )\Z", re.I)
