import re
from datetime import datetime

import pytest

from anamnese.api import InputError, deidentify
from anamnese.deid.residue import residue_in

SECRET = "ANAMNESE_DATE_SECRET"


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Mr Peter Okafor came. Okafor left.", "Mr #Person1# came. #Person1# left."),
        ("Mr Peter Okafor and Mrs Irene Okafor came.", "Mr #Person1# and Mrs #Person2# came."),
        ("Mr Okafor and Mrs Okafor came.", "Mr #Person1# and Mrs #Person2# came."),
        ("#Person3# saw Dr Okafor.", "#Person3# saw Dr #Person4#."),
        ("Mrs Hope came. I hope she is well.", "Mrs #Person1# came. I hope she is well."),
    ],
)
def test_one_person_keeps_one_number(text, masked):
    assert deidentify(text).text == masked


def test_the_users_lists():
    text = "Dr Okafor sent me from MedChat to Project Bluebird, said zorglub."
    masked = deidentify(
        text, allow=["okafor"], deny=["project bluebird"], forums=["Other", "medchat"], known_names=["Zorglub"]
    )
    assert masked.text == "Dr Okafor sent me from #FORUM_B# to #OTHER#, said #Person1#."


def test_surrogates_are_consistent_and_hide_the_original():
    text = "Mrs Irene Okafor (415-555-0142, io@mail.org) takes Xanax 1 mg. Mrs Okafor is 61."
    masked = deidentify(text, surrogates=True).text
    assert re.fullmatch(
        r"Mrs \w+ (\w+) \(\d{3}-\d{3}-\d{4}, \S+@example\.\w+\) takes Xanax 1 mg\. Mrs \1 is 61\.", masked
    )
    assert not re.search("Irene|Okafor|0142|io@", masked)
    assert masked == deidentify(text, surrogates=True).text != deidentify(text, surrogates=True, seed=1).text


def test_shifted_dates_keep_intervals_and_depend_on_the_secret_alone(monkeypatch):
    def shifted(record="patient 1", seed=0):
        text = "Admitted on 03/25/2021, scanned on 04/02/2021 and discharged on April 9, 2021."
        found = re.search(
            r"on (\S+), scanned on (\S+) and discharged on (.+)\.",
            deidentify(text, shift_dates_for=record, seed=seed).text,
        )
        return [
            datetime.strptime(day, form)
            for day, form in zip(found.groups(), ["%m/%d/%Y", "%m/%d/%Y", "%B %d, %Y"], strict=True)
        ]

    monkeypatch.setenv(SECRET, "first secret")
    days = shifted()
    assert [(day - days[0]).days for day in days] == [0, 8, 15]
    assert days[0] != datetime(2021, 3, 25)
    assert days == shifted(seed=9) != shifted("patient 2")
    monkeypatch.setenv(SECRET, "other secret")
    assert shifted() != days
    monkeypatch.delenv(SECRET)
    with pytest.raises(InputError, match=SECRET):
        shifted()


@pytest.mark.parametrize(
    ("text", "options", "pattern"),
    [
        ("Seen on 01/02/2024 for a cough.", {}, "Seen on #DATE# for a cough."),
        ("Seen on 01/02/2024 for a cough.", {"day_first": True}, r"Seen on \d\d/\d\d/2023 for a cough."),
        ("Vu le lundi 4 décembre 2023 pour une toux.", {}, r"Vu le \d+ [a-zéû]+ 2023 pour une toux."),
        ("Gezien op 2023-12-04 met hoest.", {}, r"Gezien op 2023-\d\d-\d\d met hoest."),
    ],
)
def test_a_shifted_date_keeps_its_spelling_or_is_masked(monkeypatch, text, options, pattern):
    monkeypatch.setenv(SECRET, "first secret")
    masked = deidentify(text, shift_dates_for="1", **options).text
    assert re.fullmatch(pattern, masked)
    assert masked != text


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("write to a@b.fr or www.b.fr", {"email", "url"}),
        ("tel 06 12 34 56 78, vu le 3/11/2022 par Mme Roux", {"long_number", "date", "titled_name"}),
        ("Dr #Person1# on #DATE#: BP 120/80, platelets 250000, 1-0-1", set()),
    ],
)
def test_residue(text, kinds):
    assert residue_in(text).keys() == kinds
