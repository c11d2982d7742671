"""Model-written sentences. What stands in «…» must be masked under its label, and every other word kept."""

import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anamnese.api import deidentify
from anamnese.cases.narration import load_narrator
from anamnese.cases.patients import load_sampler
from anamnese.clinical.knowledge import Knowledge
from anamnese.deid.detection import Detector
from anamnese.runtime.seeds import random_for

SENTENCES = [
    "Le Dr «PERSON Alzheimer» suit cette maladie d'Alzheimer depuis 2019.",
    "Mme «PERSON Anne-Sophie de Kergorlay», née le «DATE 1er avril 1961», habite à «LOCATION Quimper».",
    "Adressé au «ADDRESS 14 rue des Tanneurs», «LOCATION 67000 Strasbourg», le «DATE 03/11/2022» à 14h30.",
    "Il a été opéré à l'hôpital «HOSPITAL Saint-Antoine» il y a 3 semaines.",
    "NIR «ID 1 61 04 29 232 044 00», IBAN «ID FR76 3000 6000 0112 3456 7890 189».",
    "Elle a perdu 4 kg au cours des 5 derniers jours.",
    "Joignable au «PHONE +33 6 41 22 87 03» ou sur «EMAIL jp.marchand arobase orange point fr».",
    "TA 14/09, EVA 7/10, plaquettes 180 000, Lovenox 4000 UI, schéma 1-0-1, signe de Murphy, Escherichia coli.",
    "Mrs «PERSON Eileen O'Rourke» saw Dr «PERSON Patel» about her Hodgkin lymphoma on «DATE March 4th, 2021».",
    "She was admitted to «HOSPITAL St Brendan's Hospital» after 2 days of Xarelto 20 mg.",
    "He lives at «ADDRESS 42 Willow Street», «LOCATION Leeds» and his MRN is «ID 4471-AB».",
    "NHS number «ID 111 111 1112», SSN «ID 219-09-9999», card «ID 4111 1111 1111 1112».",
    "Call «PHONE (617) 555-0188», see «URL https://example.org/a?b=1» or log in from «IP 192.0.2.44».",
    "my name is «PERSON deepika» and i am 31, mail «EMAIL dee.r at yahoo dot com»",
    "Wilson's disease, Glasgow 14, BP 130/85, B12 low, C5-C6, wbc 4000-10000, 1/2 tablet at 10:30 since 2018.",
    "Dhr. «PERSON Pieter van der Meulen» is op «DATE 12 mei 2023» gezien door dr. «PERSON De Wit».",
    "Zij woont op «ADDRESS Kerkstraat 18», «LOCATION 3511 AB Utrecht», BSN «ID 123456781».",
    "Rijksregisternummer «ID 85.07.30-033.28», gsm «PHONE 0471 23 45 67».",
    "Opgenomen in het «HOSPITAL Sint-Annaziekenhuis» wegens de ziekte van Crohn.",
    "Het verslag is gevalideerd door «PERSON K.O». Achternaam: «PERSON Ho».",
    "Voorgeschiedenis: M. Parkinson, hypertensie. Gezien door «PERSON M. Kahler», op de afdeling.",
    "RR 120/80, pijn 6/10, Ascal 80 mg, 2 dd 1 tablet, Babinski negatief, de luchtweg is vrij.",
]
MARK = re.compile(r"«(\w+) ([^»]+)»")
PIECES = [part for sentence in SENTENCES for part in re.split(r"(?<=[,»]) ", MARK.sub(r"\2»", sentence))]
PIECES = [piece.replace("»", "") for piece in PIECES] + ["#Person1#", "#DATE#", "#", "\n", "Dr", "van", "12", "é", "\0"]


def hidden_words(text, spans):
    return [
        word[0]
        for word in re.finditer(r"\w+", text)
        if any(s.start < word.end() and word.start() < s.end for s in spans)
    ]


@pytest.mark.parametrize("sentence", SENTENCES)
@pytest.mark.parametrize(
    "change",
    [str, str.lower, str.upper, lambda text: unicodedata.normalize("NFD", text)],
    ids=["as_is", "lower", "upper", "nfd"],
)
def test_identifiers_go_and_the_medicine_stays(sentence, change):
    text = change(MARK.sub(r"\2", sentence))
    expected = re.findall(r"\w+", change(" ".join(value for _, value in MARK.findall(sentence))))
    assert hidden_words(text, deidentify(text).spans) == expected


@pytest.mark.parametrize("sentence", SENTENCES)
def test_labels_whatever_the_language_tag(sentence):
    place = {"LOCATION": "ADDRESS"}
    expected = {place.get(label, label) for label, _ in MARK.findall(sentence)}
    for lang in ("fr", "en", "nl"):
        assert {
            place.get(span.label, span.label) for span in deidentify(MARK.sub(r"\2", sentence), lang).spans
        } == expected


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12), st.sampled_from([" ", "", ", ", "\n"]))
def test_masking_masked_text_changes_nothing(pieces, separator):
    text = separator.join(pieces)
    once = deidentify(text)
    assert all(0 <= span.start < span.end <= len(text) for span in once.spans)
    assert deidentify(once.text).text == once.text


@pytest.mark.parametrize("lang", Knowledge().languages)
def test_the_catalogues_words_are_kept(lang):
    narrator, sampler = load_narrator(Knowledge(), lang), load_sampler(Knowledge())
    texts = [
        narrator.tell(sampler.draw(key, r := random_for(5, key)), r).text for key in sampler.catalogue.presentations
    ]
    altered = [masked.text for text in texts if (masked := deidentify(text, lang)).spans]
    assert len(altered) <= 0.01 * len(texts), altered


def test_the_public_hard_cases(public_data, jsonl):
    for case in jsonl(public_data / "deid/hard-cases.jsonl"):
        hidden = {at for span in deidentify(case["text"], case["lang"]).spans for at in range(span.start, span.end)}
        assert all(at in hidden or not case["text"][at].isalnum() for a, b in case["mask"] for at in range(a, b)), case
        assert all(hidden.isdisjoint(range(a, b)) for a, b in case["keep"]), case


def test_a_chain_of_finds_is_not_read_again_for_each_link(monkeypatch):
    readings, recognise = [], Detector._recognise
    monkeypatch.setattr(Detector, "_recognise", lambda self, text: readings.append(text) or recognise(self, text))
    assert "Roux" not in deidentify("Dr Paul Roux " + "A. B. " * 200).text
    assert len(readings) <= 10


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Goed, ehm, dan mag u gaan.\nHm-hm.\nEhm, de rest volgt.\nDag mevrouw, wel thuis.", None),
        ("Arts: Herkent u dat?\nPatiënt: Ja, heel erg.\nArts: Dat went.\nPatiënt: Oké.", None),
        ("Je veux le savoir.\nHm-hm.\nAh ben, tant mieux.", None),
        ("Just to, erm, go over it, in case I, erm, overdo it.", None),
        ("Um, I saw Dr Oh, and then Sandra Oh.", "Um, I saw Dr #Person1#, and then #Person1#."),
    ],
)
def test_the_sounds_of_a_transcript_are_no_names(text, masked):
    assert deidentify(text).text == (masked or text)


def test_a_speakers_label_announces_no_name_but_a_forms_does():
    talk = "Arts: Heeft u veel dorst?\nPatiënt: Dorst? Nee.\nArts: En uw naam?\nPatiënt: {}.\nPatiënt: Dat is alles."
    for name in ("Bakker", "Zorbeek"):
        assert deidentify(talk.format(name)).text == talk.format("#Person1#")
    assert deidentify("Patiënt: Dorst\nAfdeling: de eerste hulp").text.startswith("Patiënt: #Person1#")
