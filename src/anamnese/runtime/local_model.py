"""A causal language model that runs in this process. Needs the `models` extra."""

from importlib.util import find_spec
from typing import Any

from anamnese.errors import InputError

Chat = list[dict[str, str]]


def has_models_extra() -> bool:
    return all(map(find_spec, ("torch", "transformers")))


class LocalModel:
    def __init__(self, name: str) -> None:
        """`name` is a folder or a Hub id."""
        if not has_models_extra():
            raise InputError("A local model needs the models extra. In the checkout, run: pip install '.[models]'")
        from transformers import AutoModelForCausalLM, AutoTokenizer

        try:
            self._tokenizer: Any = AutoTokenizer.from_pretrained(name)
            self._model: Any = AutoModelForCausalLM.from_pretrained(name, dtype="float32")
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot load the model {name!r}: {str(error).splitlines()[0]}") from None
        if not self._tokenizer.chat_template:
            raise InputError(f"The model {name!r} has no chat template. Use an instruction-tuned model.")
        self.context_tokens: int = getattr(self._model.config, "max_position_embeddings", 2048)

    def answer(self, prompt: Chat, most_tokens: int) -> str:
        """Greedy. An answer that reaches `most_tokens` is cut off, and so is empty."""
        inputs = self._tokenizer.apply_chat_template(
            prompt, add_generation_prompt=True, return_tensors="pt", return_dict=True
        )
        written = self._model.generate(**inputs, max_new_tokens=most_tokens, do_sample=False)[
            0, inputs["input_ids"].shape[1] :
        ]
        return "" if len(written) >= most_tokens else str(self._tokenizer.decode(written, skip_special_tokens=True))

    def mean_log_probability(self, prompt: Chat, answer: str) -> float | None:
        """Of the answer's tokens; None if it does not fit the model's context."""
        import torch

        before = self._tokenizer.apply_chat_template(prompt, add_generation_prompt=True, return_dict=False)
        tokens = self._tokenizer.encode(answer, add_special_tokens=False)
        if not tokens or len(before) + len(tokens) > self.context_tokens:
            return None
        with torch.inference_mode():
            logits = self._model(torch.tensor([before + tokens[:-1]])).logits[0, -len(tokens) :]
            return -float(torch.nn.functional.cross_entropy(logits, torch.tensor(tokens)))
