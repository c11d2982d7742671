"""Names of people: the plainest by rule, the others from the tagger's proposals, and each wherever it recurs."""

import re
from collections.abc import Container, Iterator

from anamnese.deid import lexicon as bit
from anamnese.deid.cues import Cue
from anamnese.deid.spans import Label, Span
from anamnese.deid.tagging import LIKELY, SURE, Run, Words
from anamnese.deid.text import Text

_ANNOUNCING = {Cue.TITLE, Cue.LOOSE_TITLE, Cue.NAMED, Cue.SIGNED, Cue.ROLE}
_AMOUNT = re.compile(r"\d ?(?:mg|ml|g|x)\b")
_MOST_ADDED = 4
_NEARBY_TURNS = 1500
"""Characters."""
_KNOWN = bit.WORD | bit.FOREIGN | bit.MEDICAL
_CLINICAL = bit.MEDICAL | bit.DRUG


def find_plain_names(text: Text) -> Iterator[Span]:
    for at in text.having(bit.TITLE | bit.ANNOUNCES | bit.USUAL_FIRST | bit.NAMELIKE | bit.LETTER):
        bits = text.bits[at]
        if bits & bit.TITLE:
            words = _after_title(text, at) or _before_title(text, at)
        elif bits & bit.LETTER:
            words = _initial_and_surname(text, at) if text.gaps[at + 1] == ". " else None
            words = words or (_initials_after(text, at) if bits & bit.ANNOUNCES else None)
        elif bits & bit.ANNOUNCES:
            words = _initials_after(text, at) or _after_loose_title(text, at)
        else:
            words = _full_name(text, at) or _given_name(text, at)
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
    abbreviated = last == first + 1 and Cue.EPONYM_BEFORE in text.cues_at(first)
    if abbreviated and text.bits[last] & (bit.EPONYM | bit.USUAL) == bit.EPONYM and not before & _ANNOUNCING:
        return None  # The Dutch "M. Crohn" is a disease.
    if len(words) == 1 and _is_clinical_acronym(text, first) and not before & {Cue.TITLE, Cue.SIGNED, Cue.NAMED}:
        return None
    bits = [text.bits[at] for at in words]
    names = [b for b in bits if b & bit.USUAL or (b & bit.NAMELIKE and not b & _CLINICAL)]
    unmarked = text.has_case and not any(map(text.marked, words))
    if (
        unmarked
        and not bits[0] & bit.USUAL
        and not before & {Cue.TITLE, Cue.NAMED}
        and not (bits[0] & bit.FIRST and len(names) > 1)
    ):
        return None
    if (
        "_" in text.gaps[first : last + 2]
        and not any(b & bit.USUAL_FIRST for b in bits)
        and all(b & _KNOWN for b in bits)
    ):
        return None  # A code such as URGENCE_VITALE.
    if len(words) == 1 and bits[0] & bit.LETTER and text.gaps[last + 1] == "'" and text.bits[last + 1] & bit.FUNCTION:
        return None  # "Patient : J'y pense."
    if unmarked and text.gaps[first] == ", " and all(b & bit.COMMON for b in bits):
        return None  # "Dag mevrouw, wel thuis."
    if _opens_a_turn(text, first) and all(b & bit.FUNCTION or b & (bit.WORD | bit.USUAL) == bit.WORD for b in bits):
        return None  # "Patiënt: Dorst? Nee."
    everyday = all(b & (bit.WORD | bit.LETTER) for b in bits) and not any(b & bit.USUAL for b in bits)
    if everyday and len(words) > 1 and not text.marked(last) and not bits[-1] & bit.LETTER and Cue.TITLE not in before:
        return None
    if before & _ANNOUNCING:
        initials = all(len(text.words[at]) <= 3 for at in words) and run.margin > LIKELY
        unlisted = text.marked(first) and not bits[0] & bit.COMMON and run.margin > LIKELY
        plausible = initials or unlisted or any(b & bit.NAMELIKE for b in names) or (names and run.margin > LIKELY)
    elif text.is_country(first, last):
        plausible = False
    elif len(words) == 1:
        plausible = names and _stands_alone(text, first, run.margin)
    else:
        binomial = text.marked(first) and not text.marked(last) and not bits[-1] & (bit.LISTED | bit.LETTER)
        compound = all(text.gaps[at] == "-" for at in words[1:]) and not any(b & bit.USUAL for b in bits)
        product = binomial or compound or _is_dosed(text, last + 1)
        names = [] if product and not bits[0] & bit.USUAL_FIRST else names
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
    return [
        text.words[at]
        for at in plain
        if not _is_particle(text, at) and (text.bits[at] & bit.LISTED or not text.cues_at(at))
    ]


def _is_clinical_acronym(text: Text, at: int) -> bool:
    return bool(text.bits[at] & bit.MEDICAL) and text.marked(at) and text.cased[at].isupper()


def _opens_a_turn(text: Text, at: int) -> bool:
    """In a transcript, where "Patient:" comes again and again, and before sentences. A form has it once."""
    if text.gaps[at].strip(" ") != ":":
        return False
    start = text.start(at)
    around = text.lower[max(0, start - _NEARBY_TURNS) : start + _NEARBY_TURNS]
    return len(re.findall(rf"^{re.escape(text.words[at - 1])} ?:.*[.?!…]\r?$", around, re.M)) > 2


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
    while (
        name - first < _MOST_ADDED and text.joined(name + 1) and (_is_initial(text, name) or _is_particle(text, name))
    ):
        name += 1
    bits = text.bits[name]
    listed = bits & (bit.NAMELIKE | bit.USUAL_LAST | bit.EPONYM)
    plausible = listed or (
        text.marked(name) and not text.cues_at(name) and (text.spaced(name) or not bits & bit.COMMON)
    )
    if plausible and not bits & (bit.FUNCTION | bit.DIGIT | bit.LETTER) and text.marked(name) == text.has_case:
        return first, name
    return None


def _after_loose_title(text: Text, title: int) -> Words | None:
    """ "Madame Petit" and "dokter Pool", but not "Hello doctor Please help"."""
    name, bits = title + 1, text.bits[title + 1]
    if Cue.LOOSE_TITLE not in text.cues_at(title) or not text.spaced(name) or not text.cased[name].istitle():
        return None
    plausible = bits & bit.USUAL or not (bits & (bit.COMMON | bit.WORD_SHAPED | _CLINICAL) or text.cues_at(name))
    return (name, name) if plausible and not bits & (bit.FUNCTION | bit.LETTER | bit.DIGIT) else None


def _given_name(text: Text, at: int) -> Words | None:
    """A usual given name whose capital nothing else explains."""
    bits = text.bits[at]
    if not (bits & bit.USUAL_FIRST and bits & bit.NAMELIKE and text.has_case and text.cased[at].istitle()):
        return None
    if bits & (bit.EPONYM | bit.MONTH | bit.CITY | _CLINICAL) or len(text.words[at]) < 3 or text.is_country(at, at):
        return None
    in_title = (text.joined(at) and text.marked(at - 1)) or (text.joined(at + 1) and text.marked(at + 1))
    capital_explained = bits & (bit.WORD | bit.FOREIGN) and (not text.spaced(at) or bits & bit.CAPITALISED)
    return None if in_title or capital_explained or text.is_eponym(at, at) else (at, at)


def _before_title(text: Text, title: int) -> Words | None:
    """As a stamp has it: "Peeters, Jan, Dr."."""
    given = title - 2 if text.gaps[title - 1] == "-" else title - 1
    surname = given - 1
    if surname < 0 or (text.gaps[title], text.gaps[given]) != (", ", ", ") or text.spaced(title + 1):
        return None
    plain = all(not text.bits[at] & bit.DIGIT and text.marked(at) == text.has_case for at in (surname, given))
    return (surname, title - 1) if plain and (text.bits[surname] | text.bits[given]) & bit.NAMELIKE else None


def _full_name(text: Text, at: int) -> Words | None:
    """A usual given name with a usual surname or an initial, or two capitalised words that can be nothing else."""
    given, second, marked = text.bits[at], text.bits[at + 1], text.marked(at)
    if not text.spaced(at + 1) or given & (bit.FUNCTION | bit.MONTH) or marked != text.marked(at + 1):
        return None
    if not given & bit.USUAL_FIRST:
        other_uses = bit.WORD | bit.FOREIGN | bit.EPONYM | bit.IN_TOWN | _CLINICAL
        listed = (given | second) & bit.LISTED and (marked or (given & bit.FIRST and not text.has_case))
        complete = bool(
            listed and second & bit.NAMELIKE and not (given | second) & other_uses and not _is_dosed(text, at + 2)
        )
    elif second & bit.LETTER:
        complete = _is_initial(text, at + 1) and text.gaps[at + 2] != "." and bool(marked or given & bit.NAMELIKE)
    else:
        surname = second & bit.USUAL_LAST and not second & bit.FUNCTION and (marked or second & bit.NAMELIKE)
        complete = bool(surname and given & bit.NAMELIKE)
    return (at, at + 1) if complete and not text.is_eponym(at, at + 1) else None


def _is_dosed(text: Text, after: int) -> bool:
    """An amount follows soon, as it does a brand name."""
    return text.gaps[after] == " " and bool(_AMOUNT.search(" ".join(text.words[after : after + 3])))


def _initial_and_surname(text: Text, at: int) -> Words | None:
    """As in a list of staff. After a word, as in "vitamin D. Take…", the dot may end a sentence."""
    name, bits = at + 1, text.bits[at + 1]
    listed = any(mark in text.gaps[at] for mark in ",:") and text.gaps[name + 1][:1] in (",", "\n")
    opens_item = at == 0 or text.gaps[at].strip(" ") not in ("", "-", ".")
    if not (_is_initial(text, at) and text.marked(name) == text.has_case and opens_item):
        return None
    if not (bits & bit.NAMELIKE and (text.has_case or not bits & bit.WORD)) and not (listed and not bits & bit.COMMON):
        return None
    other_use = bits & (bit.EPONYM | bit.FUNCTION | bit.LETTER | bit.WORD_SHAPED | _CLINICAL)
    return None if other_use or text.is_eponym(name, name) else (at, name)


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
    packed = (
        2 <= len(word) <= 3 and word.isalpha() and not text.cues_at(first) - {Cue.TITLE_AFTER, Cue.UNIT, Cue.MEASURE}
    )
    ends = not text.spaced(first + 1) and text.gaps[first + 1][:1] not in ("-", "'")
    shows = word.isupper() if text.has_case else not text.bits[first] & (bit.COMMON | bit.TITLE)
    return (first, last) if packed and ends and shows else None


def _completed(text: Text, first: int, last: int) -> Words:
    """Half a name is a leak, so take in each neighbour that can only be more of it."""

    def belongs(at: int, beside: int) -> bool:
        bits = text.bits[at]
        if at == first + 1 and text.spaced(at) and text.bits[first] & bit.USUAL_FIRST and text.cased[at].istitle():
            return not bits & (bit.COMMON | bit.MONTH | bit.TITLE | _CLINICAL) and not text.cues_at(at)
        if not bits & bit.NAMELIKE or bits & (bit.MONTH | bit.TITLE) or text.marked(at) != text.marked(beside):
            return False
        if (not text.marked(at) or text.cased[at].isupper()) and bits & (bit.WORD | bit.FOREIGN | _CLINICAL):
            return False
        return not text.cues_at(at) and bool(bits & bit.LISTED or text.marked(at)) and text.gaps[at + 1][:1] != ":"

    for _ in range(_MOST_ADDED):
        given_follows = (
            text.gaps[last + 1] == ", "
            and text.bits[last + 1] & bit.FIRST
            and not text.bits[last] & (bit.USUAL_FIRST | bit.LETTER)
        )
        sentence_ends = text.gaps[last + 1] == ". " and last > first
        if (given_follows or (text.joined(last + 1) and not sentence_ends)) and belongs(last + 1, last):
            last += 1
        elif text.joined(first) and (
            belongs(first - 1, first) or (_is_initial(text, first - 1) and not _is_title(text, first - 1))
        ):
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
    if at > run.first and text.gaps[at] == ". " and not text.bits[at - 1] & bit.LETTER:
        return True
    if bits & bit.USUAL or (_is_particle(text, at) and at < run.last):
        return False
    if Cue.ROLE in text.cues_at(at) and (at > run.first or run.first == run.last):
        return True
    if bits & bit.LETTER:
        return text.has_case and not text.marked(at) and text.marked(run.first)
    acronym_before = bits & bit.MEDICAL and text.gaps[at + 1] == ", " and at < run.last
    next_line = at > run.first and "\n" in text.gaps[at] and bits & bit.WORD
    return bool(bits & bit.FUNCTION or acronym_before or next_line or (bits & bit.COMMON and not bits & bit.LISTED))


def _stands_alone(text: Text, at: int, margin: float) -> bool:
    bits, word = text.bits[at], text.cased[at]
    if bits & bit.MEDICAL or (bits & (bit.EPONYM | bit.DRUG) and not bits & bit.USUAL_FIRST):
        return False
    if bits & bit.WORD and text.has_case and not text.marked(at):
        return False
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
