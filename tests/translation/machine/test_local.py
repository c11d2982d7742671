import io
import json
import shutil
import sqlite3

import pytest

from anamnese.clinical.knowledge import Knowledge
from anamnese.errors import InputError, WorkError
from anamnese.translation.machine.conversion import converted
from anamnese.translation.machine.engine import Job
from anamnese.translation.machine.local import LocalEngine
from anamnese.translation.machine.packs import load_target

pytestmark = [pytest.mark.heavy, pytest.mark.filterwarnings("ignore:Recommended")]

T5 = "google-t5/t5-small"
LEARNT = {
    "I have a fever.": "Ik heb koorts.",
    "I do not smoke.": "Ik rook niet.",
    "Call X1 today.": "Bel X1 vandaag.",
    "The IUD hurts.": "De IUD doet pijn.",
    "The spiraaltje hurts.": "Het spiraaltje doet pijn.",
}
ENDLESS = "Again."


@pytest.fixture(scope="module", autouse=True)
def cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANAMNESE_CACHE", str(folder := tmp_path_factory.mktemp("cache")))
        yield folder


@pytest.fixture(scope="module")
def marian(tmp_path_factory):
    """A model laid out as OPUS-MT is, which has learnt five sentences and one that never ends."""
    import sentencepiece
    import torch
    from transformers import MarianConfig, MarianMTModel, MarianTokenizer

    folder, pairs = tmp_path_factory.mktemp("marian"), LEARNT | {ENDLESS: "Ik " * 60}
    vocabulary = {"</s>": 0, "<unk>": 1}
    for side, texts in (("source", pairs.keys()), ("target", pairs.values())):
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(texts),
            model_writer=(proto := io.BytesIO()),
            model_type="bpe",
            vocab_size=90,
            hard_vocab_limit=False,
            minloglevel=2,
        )
        (folder / f"{side}.spm").write_bytes(proto.getvalue())
        pieces = sentencepiece.SentencePieceProcessor(model_proto=proto.getvalue())
        for number in range(3, len(pieces)):
            vocabulary.setdefault(pieces.id_to_piece(number), len(vocabulary))
    pad = vocabulary["<pad>"] = len(vocabulary)
    (folder / "vocab.json").write_text(json.dumps(vocabulary))
    files = (str(folder / name) for name in ("source.spm", "target.spm", "vocab.json"))
    tokenizer = MarianTokenizer(*files, source_lang="en", target_lang="nl")
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 64}
    config = MarianConfig(
        vocab_size=pad + 1,
        d_model=32,
        pad_token_id=pad,
        decoder_start_token_id=pad,
        eos_token_id=0,
        dropout=0,
        scale_embedding=True,
        activation_function="swish",
        max_position_embeddings=128,
        **{f"{part}_{name}": size for part in ("encoder", "decoder") for name, size in sizes.items()},
    )
    torch.manual_seed(0)
    torch.set_num_threads(1)
    model = MarianMTModel(config)
    batch = tokenizer(list(pairs), text_target=list(pairs.values()), padding=True, return_tensors="pt")
    batch["labels"][batch["labels"] == pad] = -100
    batch["labels"][-1, -1] = -100
    optimizer = torch.optim.Adam(model.parameters(), 0.01)
    for _ in range(150):
        optimizer.zero_grad()
        model(**batch).loss.backward()
        optimizer.step()
        model.get_input_embeddings().weight.data[pad] = 0  # Marian starts decoding from a zero embedding.
    with torch.no_grad():
        model.final_logits_bias[0, pad] = -100
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def test_marian_translates_with_placeholders_and_the_glossary(marian, translate):
    [translation] = translate(
        ["i have a fever.i dont smoke.\n\nCall #TEL# today. The IUD hurts."], lang="nl", model=marian
    )
    assert translation.text == "Ik heb koorts. Ik rook niet.\n\nBel #TEL# vandaag. Het spiraaltje doet pijn."


def test_what_reaches_a_length_cap_is_not_a_candidate(marian):
    engine = LocalEngine(str(marian), "nl", load_target(Knowledge(), "nl"), 1)
    endless, too_long = engine.translate([Job(ENDLESS), Job("I have a fever. " * 60)])
    assert all(len(text.split()) < 47 for text in endless.candidates)
    assert not too_long.candidates


def test_a_cached_text_needs_no_model_and_a_damaged_one_is_named(marian, translate, tmp_path):
    model = shutil.copytree(marian, tmp_path / "copy")
    first = translate(["I have a fever."], lang="nl", model=model)
    (converted(str(model)) / "model.bin").write_bytes(b"")
    assert translate(["I have a fever."], lang="nl", model=model) == first
    with pytest.raises(WorkError, match="Delete that folder"):
        translate(["I do not smoke."], lang="nl", model=model)


def test_a_model_that_cannot_be_loaded_says_what_to_do(marian, translate, tmp_path, cache):
    broken = shutil.copytree(marian, tmp_path / "broken")
    (broken / "model.safetensors").write_bytes(b"half")
    (tmp_path / "bert").mkdir()
    (tmp_path / "bert/config.json").write_text('{"model_type": "bert"}')
    for model in (broken, tmp_path / "bert", tmp_path / "absent", "not a name"):
        with pytest.raises(InputError, match=r"Cannot load the model.*Pass --model"):
            translate(["Hello"], model=model)
    assert not list(cache.glob("models/.partial*"))


def test_a_model_of_another_language_is_refused(marian, translate):
    with pytest.raises(InputError, match=r"into Dutch\. Use --model Helsinki-NLP/opus-mt-en-nl"):
        translate(["Hello"], lang="nl", model=T5)
    with pytest.raises(InputError, match="into French"):
        translate(["Hello"], model=marian)


POSTS = {
    "my period is late.i have pcos": ["Mes règles sont", "SOPK"],
    "I had a miscarriage last year and a pap smear in May.": ["une fausse couche", "un frottis en mai"],
    "My sister has a thyroid problem.": ["sœur", "thyroïde"],
    "I take 50 µg if it is ≥ 10² or <3 😀": ["50 µg", "≥ 10²", "<3", "😀"],
    "Dr. #Person1# of #HOSPITAL# wrote on #FORUM_A#": ["#Person1#", "#HOSPITAL#", "#FORUM_A#"],
}


def test_t5_keeps_terms_signs_and_placeholders(translate):
    for translation, parts in zip(translate(POSTS, model=T5), POSTS.values(), strict=True):
        assert all(part in translation.text for part in parts), translation.text


def test_workers_and_a_half_filled_cache_change_nothing(translate, cache):
    first = translate(POSTS, model=T5, workers=1)
    with sqlite3.connect(cache / "replies.sqlite") as database:
        assert database.execute("DELETE FROM replies WHERE rowid % 2").rowcount
    database.close()
    assert translate(reversed(POSTS), model=T5, workers=2) == first[::-1]
