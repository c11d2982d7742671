"""Names of people: the plainest by rule, the others from the tagger's proposals, and each wherever it recurs."""

from collections.abc import Container, Iterator

from anamnese.deid import lexicon as bit
from anamnese.deid.cues import Cue
from anamnese.deid.spans import Label, Span
from anamnese.deid.tagging import LIKELY, SURE, Run, Words
from anamnese.deid.text import Text

_ANNOUNCING = {Cue.TITLE, Cue.LOOSE_TITLE, Cue.NAMED, Cue.SIGNED, Cue.ROLE}
_MOST_ADDED = 4
_CLINICAL = bit.MEDICAL | bit.DRUG


def find_plain_names(text: Text) -> Iterator[Span]:
    for at in text.having(bit.TITLE | bit.USUAL_FIRST | bit.SIGNED):
        bits = text.bits[at]
        if bits & bit.TITLE:
            words = _after_title(text, at) or _before_title(text, at)
        else:
            words = _initials_after(text, at) if bits & bit.SIGNED else _full_name(text, at)
        if words:
            yield text.span(*_completed(text, *words), Label.PERSON)


def vet_person(text: Text, run: Run) -> Words | None:
    """Something must make it a name beside the tagger's word: a list, a cue, or two words that are nothing else."""
    words = run.without(lambda at: _is_outside(text, at, run))
    if not words:
        return None
    first, last = words[0], words[-1]
    before = text.cues_at(first - 1) if "." not in text.gaps[first] or len(text.words[first - 1]) < 5 else set()
    if text.is_eponym(first, last) and Cue.TITLE not in before:
        return None
    bits = [text.bits[at] for at in words]
    names = [b for b in bits if b & bit.USUAL or (b & bit.NAMELIKE and not b & _CLINICAL)]
    if before & _ANNOUNCING:
        initials = all(len(text.words[at]) <= 3 for at in words) and run.margin > LIKELY
        unlisted = text.marked(first) and not bits[0] & bit.COMMON and run.margin > LIKELY
        plausible = initials or unlisted or any(b & bit.NAMELIKE for b in names) or (names and run.margin > LIKELY)
    elif len(words) == 1:
        plausible = names and _stands_alone(text, first, run.margin)
    else:
        plausible = names and _is_name_of_several_words(bits, names, run.margin)
    return _completed(text, first, last) if plausible else None


def find_again(text: Text, names: Container[str]) -> Iterator[Span]:
    """Words of names already found. "Mrs Hope" does not make a name of "I hope", unless capitals are absent."""
    last = -1
    for at, word in enumerate(text.words):
        if at <= last or word not in names or text.is_eponym(at, at):
            continue
        if text.marked(at) or not text.has_case or not text.bits[at] & bit.WORD or text.bits[at] & bit.NAMELIKE:
            last = at
            for near in range(at + 1, at + 2 + _MOST_ADDED):
                if not text.joined(near) or not (text.words[near] in names or _is_particle(text, near)):
                    break
                last = near if text.words[near] in names else last
            yield text.span(*_completed(text, at, last), Label.PERSON)


def name_words(text: Text, span: Span) -> list[str]:
    """The words that tell this name from another: no initials, no particles, no cues."""
    positions = range(text.word_at(span.start), text.word_at(span.end))
    plain = (at for at in positions if not text.bits[at] & (bit.LETTER | bit.DIGIT | bit.FUNCTION | bit.TITLE))
    return [text.words[at] for at in plain if not _is_particle(text, at)]


def _is_particle(text: Text, at: int) -> bool:
    return Cue.PARTICLE in text.cues_at(at)


def _is_initial(text: Text, at: int) -> bool:
    dotted = text.gaps[at + 1][:1] == "." and text.gaps[at] not in ("'", "/") and not text.bits[at - 1] & bit.DIGIT
    return bool(text.bits[at] & bit.LETTER) and dotted and (text.marked(at) or not text.has_case)


def _after_title(text: Text, title: int) -> Words | None:
    """In "Dr Parkinson" and "MRS LONG", the title outweighs the word."""
    first = name = title + 1
    # Beside a number or in running capitals, MS and PR are a unit, a disease or an interval.
    acronym = text.spaced(title) and text.bits[title - 1] & bit.DIGIT and text.words[title] in ("ms", "pr", "mw")
    acronym = acronym or (text.marked(title) and text.cased[title] in ("MS", "MR", "PR"))
    if text.gaps[first] not in (" ", ". ", ".", ".  ") or acronym or text.bits[first] & bit.TITLE:
        return None
    while name - first < _MOST_ADDED and text.joined(name + 1) and (_is_initial(text, name) or _is_particle(text, name)):
        name += 1
    bits = text.bits[name]
    plausible = bits & (bit.NAMELIKE | bit.USUAL_LAST) or (text.marked(name) and not bits & (bit.COMMON | bit.FOREIGN))
    if plausible and not bits & (bit.FUNCTION | bit.DIGIT | bit.LETTER) and (text.marked(name) or not text.has_case):
        return first, name
    return None


def _before_title(text: Text, title: int) -> Words | None:
    """As a stamp has it: "Peeters, Jan, Dr."."""
    given, surname = title - 1, title - 2
    if surname < 0 or (text.gaps[title], text.gaps[given]) != (", ", ", ") or text.spaced(title + 1):
        return None
    plain = all(not text.bits[at] & (bit.DIGIT | bit.FUNCTION) and text.marked(at) == text.has_case for at in (surname, given))
    return (surname, given) if plain and (text.bits[surname] | text.bits[given]) & bit.NAMELIKE else None


def _full_name(text: Text, at: int) -> Words | None:
    """A usual given name, then a usual surname or an initial: "John Smith", "anna s."."""
    given, second, marked = text.bits[at], text.bits[at + 1], text.marked(at)
    if not text.spaced(at + 1) or given & (bit.FUNCTION | bit.MONTH) or marked != text.marked(at + 1):
        return None
    if second & bit.LETTER:
        complete = _is_initial(text, at + 1) and text.gaps[at + 2] != "." and (marked or given & bit.NAMELIKE)
    else:
        surname = second & bit.USUAL_LAST and not second & bit.FUNCTION and (marked or second & bit.NAMELIKE)
        complete = surname and given & bit.NAMELIKE
    return (at, at + 1) if complete and not text.is_eponym(at, at + 1) else None


def _initials_after(text: Text, cue: int) -> Words | None:
    """ "Validated by RC", "signed J. B."."""
    first = last = cue + 1
    if Cue.SIGNED not in text.cues_at(cue) or text.gaps[first].strip(" ") not in ("", ":", "=", "."):
        return None
    if text.bits[first] & bit.LETTER:
        while last - first < 2 and text.joined(last + 1) and text.bits[last + 1] & bit.LETTER:
            last += 1
        return (first, last) if last > first and text.marked(first) == text.has_case else None
    word = text.cased[first]
    packed = 2 <= len(word) <= 3 and word.isalpha() and not text.cues_at(first) - {Cue.TITLE_AFTER, Cue.UNIT, Cue.MEASURE}
    ends = not text.spaced(first + 1) and text.gaps[first + 1][:1] not in ("-", "'")
    shows = word.isupper() if text.has_case else not text.bits[first] & (bit.COMMON | bit.TITLE)
    return (first, last) if packed and ends and shows else None


def _completed(text: Text, first: int, last: int) -> Words:
    """Half a name is a leak, so take in each neighbour that can only be more of it."""

    def belongs(at: int, beside: int) -> bool:
        bits = text.bits[at]
        if not bits & bit.NAMELIKE or bits & (bit.MONTH | bit.TITLE) or text.marked(at) != text.marked(beside):
            return False
        if not text.marked(at) and bits & (bit.WORD | bit.FOREIGN | _CLINICAL):
            return False
        return not text.cues_at(at) and bool(bits & bit.LISTED or text.marked(at)) and text.gaps[at + 1][:1] != ":"

    for _ in range(_MOST_ADDED):
        given_follows = text.gaps[last + 1] == ", " and text.bits[last + 1] & bit.FIRST and not text.bits[last] & (bit.USUAL_FIRST | bit.LETTER)
        sentence_ends = text.gaps[last + 1] == ". " and last > first
        if (given_follows or (text.joined(last + 1) and not sentence_ends)) and belongs(last + 1, last):
            last += 1
        elif text.joined(first) and (belongs(first - 1, first) or (_is_initial(text, first - 1) and not _is_title(text, first - 1))):
            first -= 1
        else:
            break
    return first, last


def _is_title(text: Text, at: int) -> bool:
    """The French "M." is one, unless another title stands before it."""
    return Cue.LOOSE_TITLE in text.cues_at(at) and not text.cues_at(at - 1) & {Cue.TITLE, Cue.LOOSE_TITLE}


def _is_outside(text: Text, at: int, run: Run) -> bool:
    bits = text.bits[at]
    if bits & (bit.TITLE | bit.DIGIT) or (at == run.first < run.last and _is_title(text, at)):
        return True
    if bits & bit.USUAL or (_is_particle(text, at) and at < run.last):
        return False
    if bits & bit.LETTER:
        return text.has_case and not text.marked(at) and text.marked(run.first)
    acronym_before = bits & bit.MEDICAL and text.gaps[at + 1] == ", " and at < run.last
    next_line = at > run.first and "\n" in text.gaps[at] and bits & bit.WORD
    return bool(bits & bit.FUNCTION or acronym_before or next_line or (bits & bit.COMMON and not bits & bit.LISTED))


def _stands_alone(text: Text, at: int, margin: float) -> bool:
    bits, word = text.bits[at], text.cased[at]
    if len(word) < 3 or (text.marked(at) and word.isupper() and len(word) < 6):
        return False
    if bits & bit.USUAL_FIRST and not bits & (bit.WORD | bit.EPONYM | _CLINICAL | bit.MONTH):
        return text.marked(at) or margin > -LIKELY - 1
    listed = bits & bit.USUAL_FIRST or (bits & bit.LISTED and not bits & (bit.EPONYM | bit.WORD))
    return margin > LIKELY and bool(listed or (text.marked(at) and margin > SURE))


def _is_name_of_several_words(bits: list[int], names: list[int], margin: float) -> bool:
    has_initial = any(b & bit.LETTER for b in bits)
    if all(b & bit.EPONYM for b in names) and not (has_initial or bits[0] & bit.USUAL_FIRST):
        return margin > SURE
    listed = [b for b in names if b & bit.LISTED and b & bit.NAMELIKE]
    if listed and (len(names) > 1 or has_initial):
        return True
    return margin > (LIKELY if listed or has_initial or len(names) > 1 else SURE)
