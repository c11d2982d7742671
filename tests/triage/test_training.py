"""The corpus goes into the real `datasets` and TRL as it is."""

import math

import pytest

pytestmark = pytest.mark.heavy

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def load(corpus, tmp_path_factory):
    from datasets import load_dataset

    cache = str(tmp_path_factory.mktemp("datasets"))
    return lambda config: load_dataset(str(corpus.path), config, cache_dir=cache)


@pytest.mark.parametrize("config", ["sft", "dpo", "clinical_eval"])
def test_every_config_loads_unchanged(load, rows, config):
    loaded = {f"{config}/{split}": data.to_list() for split, data in load(config).items()}
    assert loaded == {name: data for name, data in rows.items() if name.startswith(f"{config}/")}


def test_rows_fit_the_default_length_of_trl(rows):
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    chats = [row["prompt"] + row["completion"] for row in rows["sft"]]
    assert max(map(len, tokenizer.apply_chat_template(chats, return_dict=False))) <= 1024


@pytest.mark.parametrize("config", ["sft", "dpo"])
def test_trl_takes_real_steps(load, tmp_path, config):
    import trl

    trainer_class, settings = {
        "sft": (trl.SFTTrainer, trl.SFTConfig),
        "dpo": (trl.DPOTrainer, trl.DPOConfig),
    }[config]
    arguments = settings(
        str(tmp_path),
        max_steps=2,
        per_device_train_batch_size=1,
        use_cpu=True,
        bf16=False,
        save_strategy="no",
        report_to=[],
    )
    trainer = trainer_class(MODEL, args=arguments, train_dataset=load(config)["train"].select(range(4)))
    weights = trainer.model.model.layers[0].mlp.up_proj.weight
    before = weights.detach().clone()
    result = trainer.train()
    assert result.global_step == 2
    assert math.isfinite(result.training_loss)
    assert not weights.equal(before)
