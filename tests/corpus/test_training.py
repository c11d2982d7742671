"""Dialogue and translated corpora go into the real `datasets` and TRL as they are."""

import math

import pytest

pytestmark = pytest.mark.heavy


@pytest.mark.parametrize(("built", "trained_on"), [("talks", "messages"), ("qa_corpus", "qa")])
def test_every_config_loads_unchanged_and_trl_takes_a_step(request, built, trained_on, jsonl, tmp_path):
    import trl
    from datasets import load_dataset

    corpus = request.getfixturevalue(built)
    configs = {
        name: load_dataset(str(corpus.path), name, cache_dir=str(tmp_path)) for name in corpus.metadata["counts"]
    }
    for name, splits in configs.items():
        assert all(data.to_list() == jsonl(corpus.path / name / f"{split}.jsonl") for split, data in splits.items())
    small = {"max_steps": 1, "per_device_train_batch_size": 1, "max_length": 96, "save_strategy": "no"}
    arguments = trl.SFTConfig(str(tmp_path), use_cpu=True, bf16=False, report_to=[], **small)
    trainer = trl.SFTTrainer(
        "HuggingFaceTB/SmolLM2-135M-Instruct", args=arguments, train_dataset=configs[trained_on]["train"]
    )
    assert 0 < trainer.train().training_loss < math.inf
