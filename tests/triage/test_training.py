"""The corpus goes into the real `datasets` and TRL as it is."""

import math
import os
import re
import subprocess
import sys

import pytest

from anamnese.api import build_triage
from anamnese.runtime.local_model import LocalModel
from anamnese.triage.evaluation.pairs import read_pairs, score_pairs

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


def test_the_example_fine_tunes_and_scores(root, tmp_path, jsonl):
    corpus = build_triage(tmp_path / "corpus", size=9, languages=["fr"])
    cases = jsonl(tmp_path / "cases.jsonl", [{"id": 1, "text": "Il ne respire plus.", "level": "URGENCE_VITALE"}])
    options = ["--steps", "1", "--batch-size", "1", "--cases", cases, "--most-pairs", "1"]
    command = [sys.executable, root / "examples/fine_tune.py", corpus.path, tmp_path / "model", *options]
    printed = subprocess.check_output(
        command, text=True, env=os.environ | {"HF_DATASETS_CACHE": str(tmp_path / "cache")}
    )
    assert re.search(r"local_model: accuracy \d.*format compliance: \d.*prefers the chosen answer: \d", printed, re.S)


def test_a_model_prefers_sense_to_nonsense_at_any_length(tmp_path, jsonl):
    def chat(answer):
        return [{"role": "user", "content": "Where is Paris?"}, {"role": "assistant", "content": answer}]

    answers = [
        ("Paris is the capital of France, in the north of the country.", "zq vlorp"),
        ("Paris is in France.", "xq blorf zzit wug ."),
        ("In France.", "gronk vex plim tazz quorl fnib yarp"),
    ]
    rows = [{"prompt": "Where is Paris?", "chosen": chat(good), "rejected": chat(bad)} for good, bad in answers]
    result = score_pairs(LocalModel(MODEL), read_pairs(jsonl(tmp_path / "pairs.jsonl", rows), 10))
    assert {group: (s.count, s.total) for group, s in result.prefers_chosen.items()} == {
        "all": (3, 3),
        "chosen_longer": (1, 1),
        "similar_length": (1, 1),
        "chosen_shorter": (1, 1),
    }
