"""Passages made from a language's cue lists alone: form fields, staff lists, stamps, table rows, addresses."""

from values import FULL_NAME_FORMS, INITIALS_FORMS, NAME_FORMS, Values

from anamnese.deid.cues import Cue
from anamnese.deid.spans import Label

Piece = tuple[str, Label | None]

COLONS = [": ", ": ", " : ", " ", " ", " = ", "=", ":\t", ":\n", " - "]
COLUMNS = ["  ", "      ", " | ", "\t", " - ", " / ", "\n", "; "]


def form_passage(values: Values) -> list[Piece]:
    make = values.random.choice((_field, _field, _staff_list, _stamp, _table_row, _address, _hospital))
    return [(values.jumble()[-40:] + values.random.choice(("\n", ". ", " | ")), None), *make(values)]


def _value(values: Values, label: Label) -> Piece:
    if label is Label.PERSON:
        return values.name_in_form(values.random.choices(list(NAME_FORMS), list(NAME_FORMS.values()))[0]), label
    return values.another(values.random.choice(values.written[label]), label), label


def _cue(values: Values, *kinds: Cue) -> str:
    cue = values.random.choice(values.lexicon.pack.cues[values.random.choice(kinds)])
    return values.random.choice((cue, cue, cue.capitalize(), cue.upper()))


def _field(values: Values) -> list[Piece]:
    random = values.random
    if random.random() < 0.3:
        heading, value = _cue(values, Cue.SIGNED), (values.name_in_form(random.choice(INITIALS_FORMS)), Label.PERSON)
    elif random.random() < 0.5:
        heading, value = _cue(values, Cue.SIGNED, Cue.NAMED, Cue.TITLE), _value(values, Label.PERSON)
    else:
        label, headings = random.choice(list(values.lexicon.pack.columns.items()))
        heading, value = random.choice(headings).capitalize(), _value(values, Label(label))
    after = random.choice(("\n", "; ", ", ", " / ", ". ")) + random.choice(values.rare).title()
    return [(heading + random.choice(COLONS), None), value, (after, None)]


def _staff_list(values: Values) -> list[Piece]:
    random = values.random
    form, separator = random.choice(FULL_NAME_FORMS + ["i. l"] * 3), random.choice((", ", ", ", "\n", " ", " - ", "; "))
    names = [(values.name_in_form(form), Label.PERSON) for _ in range(random.randint(2, 6))]
    return [piece for name in names for piece in (name, (separator, None))]


def _stamp(values: Values) -> list[Piece]:
    random = values.random
    name = values.name_in_form(random.choice(("l, f", "l, f", "p l, f", "l f", "f l", "i. i.")))
    title = random.choice((", ", ", ", " ")) + _cue(values, Cue.TITLE, Cue.TITLE_AFTER) + random.choice((".", ""))
    return [(name, Label.PERSON), (title + random.choice(COLUMNS), None), _value(values, Label.DATE), (" 10:45", None)]


def _table_row(values: Values) -> list[Piece]:
    random = values.random
    separator = random.choice(COLUMNS)
    cells = [(values.name_in_form(random.choice([*FULL_NAME_FORMS, "l, f", "L, F", "F L", "p L f"])), Label.PERSON)]
    cells += [_value(values, label) for label in random.sample((Label.DATE, Label.ID, Label.PHONE), 2)]
    if random.random() < 0.2:  # Read from a form's boxes.
        cells.append((" ".join(random.choices("0123456789", k=random.choice((8, 13, 15)))), Label.ID))
    cells += [
        (random.choice((str(random.randint(1, 99)), "M", "F", random.choice(values.rare))), None) for _ in range(2)
    ]
    return [piece for cell in random.sample(cells, len(cells)) for piece in (cell, (separator, None))]


def _address(values: Values) -> list[Piece]:
    random = values.random
    postcode = random.choice(values.fakers).postcode()
    town = values.another("", Label.LOCATION)
    place = f"{town} {postcode}" if values.lang == "en" else f"{postcode} {town}"
    street = _value(values, Label.ADDRESS)
    if values.lang == "nl" and random.random() < 0.5:
        street = f"{values.name_in_form(random.choice(('l', 'p l', 'f l')))} {random.randint(1, 200)}", Label.ADDRESS
    end = random.choice((".", "\n", " "))
    return [
        street,
        (random.choice((", ", ", ", " ", "\n")), None),
        (place, Label.LOCATION),
        (end + values.jumble()[:30], None),
    ]


def _hospital(values: Values) -> list[Piece]:
    random = values.random
    name, _ = _value(values, Label.HOSPITAL)
    for _ in range(random.randint(0, 2)):
        name += " - " + " ".join(random.choices(values.rare, k=random.randint(1, 2))).title()
    return [(_cue(values, Cue.VISITED) + " ", None), (name, Label.HOSPITAL), (random.choice((". ", "; ", " | ")), None)]
