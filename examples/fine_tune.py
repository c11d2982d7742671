"""Fine-tune a small model on a triage corpus with TRL, SFT then DPO, and score the result.

python examples/fine_tune.py CORPUS OUTPUT [--model NAME] [--steps N] [--cases FILE]
"""

import argparse
from pathlib import Path

import torch
from datasets import load_dataset
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

from anamnese.api import evaluate_triage

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("corpus")
parser.add_argument("output", type=Path)
parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
parser.add_argument("--steps", type=int, default=-1, help="for each stage; by default one epoch")
parser.add_argument("--batch-size", type=int, default=4)
parser.add_argument("--cases", help="by default the corpus's evaluation set")
parser.add_argument("--most-pairs", type=int, default=100)
arguments = parser.parse_args()

on_gpu = torch.cuda.is_available()
shared = {
    "max_steps": arguments.steps,
    "num_train_epochs": 1,
    "per_device_train_batch_size": arguments.batch_size,
    "use_cpu": not on_gpu,
    "bf16": on_gpu,
    "save_strategy": "no",
    "report_to": [],
}
after_sft, after_dpo = str(arguments.output / "sft"), str(arguments.output / "dpo")

sft = load_dataset(arguments.corpus, "sft", split="train")
trainer = SFTTrainer(arguments.model, args=SFTConfig(after_sft, learning_rate=1e-4, **shared), train_dataset=sft)
trainer.train()
trainer.save_model()

dpo = load_dataset(arguments.corpus, "dpo", split="train")
trainer = DPOTrainer(after_sft, args=DPOConfig(after_dpo, learning_rate=5e-6, **shared), train_dataset=dpo)
trainer.train()
trainer.save_model()

result = evaluate_triage(
    arguments.corpus, cases=arguments.cases, local_model=after_dpo, most_pairs=arguments.most_pairs
)
for name, score in result.systems.items():
    print(f"{name}: accuracy {score.accuracy}, under-triage {score.under_triage}")
print(f"format compliance: {result.format_compliance['local_model']}")
print(f"prefers the chosen answer: {result.preferences['dpo'].prefers_chosen['all']}")
