import pytest

from anamnese.clinical.knowledge import Knowledge
from anamnese.errors import InputError
from anamnese.translation.topics import GENERAL, load_topic, topic_names, topic_of

BUNDLED = Knowledge()


def overlay(folder, name, content):
    (folder / "topics").mkdir(exist_ok=True)
    (folder / "topics" / f"{name}.yaml").write_text(content)
    return Knowledge.at(folder)


@pytest.mark.parametrize(
    "question",
    [
        "my period is 9 days late what do i do",
        "I haven't had a period since March.",
        "VAGINAL ITCHING AFTER SWIMMING",
        "My girlfriend took the morning after pill and feels sick.",
        "im 31 weeks pregnant and my ankles are puffy",
        "We have been trying to conceive for two years.",
        "I am a 30 year old woman with a thick white discharge.",
        "Found a lump in my left breast while showering.",
        "I'm a 25 year old man. Could my partner get pregnant from this?",
        "Can a copper IUD move?",
        "I have PCOS and no periods.",
    ],
)
def test_womens_health(question):
    assert topic_of(question, BUNDLED) == "women"


@pytest.mark.parametrize(
    "question",
    [
        "",
        "I am a woman who has coughed for a long period of time.",
        "Is my period of quarantine over? I am a 40 year old female.",
        "What is the incubation period? My husband has it.",
        "I'm a woman of 60. After discharge from the hospital my leg swelled.",
        "There is a white discharge from my penis after vaginal sex.",
        "I am a 33 year old woman with white discharge from my ear.",
        "My testicles ache after sex, and my wife is 20 weeks pregnant.",
        "I am not pregnant and have no vaginal bleeding, only a sore throat.",
        "I have cervical spondylosis and my neck hurts.",
        "My mother had ovarian cancer. I have a mole on my back.",
        "My baby is breast fed and has not pooed. He was born by c section.",
        "I had an abortion in 2009. Today my knee is swollen.",
    ],
)
def test_general_medicine(question):
    assert topic_of(question, BUNDLED) == GENERAL


def test_a_user_adds_a_topic_and_the_stronger_one_wins(tmp_path):
    knowledge = overlay(tmp_path, "teeth", "signs: {tooth: {points: 2, terms: ['tooth*', 'molar(s|)']}}")
    assert topic_names(BUNDLED) == ["women", GENERAL]
    assert topic_names(knowledge) == ["teeth", "women", GENERAL]
    assert topic_of("I am pregnant and a molar broke.", knowledge) == "teeth"
    assert topic_of("My period is late, I took a pregnancy test. Also a toothache.", knowledge) == "women"
    assert topic_of("No toothache.", knowledge) == GENERAL


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("general", "signs: {a: {points: 1, terms: [a]}}", "another name"),
        ("skin", "scheme: skin\nsigns: {a: {points: 1, terms: [a]}}", "Add labels/skin.yaml"),
        ("skin", "signs: {a: {points: 1, terms: ['@rash']}}", "unknown class @rash"),
        ("skin", "signs: {a: {points: many, terms: [a]}}", "signs > a > points"),
    ],
)
def test_a_faulty_topic_file_is_named(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=f"{name}.yaml.*{cause}"):
        topic_names(overlay(tmp_path, name, content))


def test_an_unknown_topic_lists_the_known():
    with pytest.raises(InputError, match="women, general"):
        load_topic("woman", BUNDLED)
