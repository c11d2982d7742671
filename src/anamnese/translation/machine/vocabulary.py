"""Text to a converted model's tokens and back, for one target language."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anamnese.errors import InputError
from anamnese.translation.machine.conversion import SETTINGS
from anamnese.translation.machine.packs import Target

END, UNKNOWN = "</s>", "<unk>"


@dataclass(frozen=True)
class Vocabulary:
    lead: list[str]
    """The tokens that tell the model which language to write."""
    source: Callable[[str], list[str]]
    target: Callable[[str], list[str]]
    positions: int


def text_of(tokens: list[str]) -> str:
    return "".join(tokens).replace("▁", " ")


def load_vocabulary(folder: Path, model: str, lang: str, target: Target) -> Vocabulary:
    settings = json.loads((folder / SETTINGS).read_text("utf-8"))
    load = _marian if settings["family"] == "marian" else _t5
    if (vocabulary := load(folder, settings, lang, target)) is None:
        raise InputError(
            f"The model {model!r} does not translate English into {target.name}. "
            f"Use --model {target.model}, or a server with --llm."
        )
    return vocabulary


def _t5(folder: Path, settings: dict[str, Any], lang: str, target: Target) -> Vocabulary | None:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def encode(text: str) -> list[str]:
        return [
            tokenizer.id_to_token(number) or UNKNOWN for number in tokenizer.encode(text, add_special_tokens=False).ids
        ]

    # Asked for a language that it never learnt, T5 answers in German. A model that lists no task is trusted.
    prefixes = settings["prefixes"] or {lang: f"translate English to {target.name}: "}
    return (
        Vocabulary(encode(prefixes[lang].strip()), encode, encode, settings["positions"]) if lang in prefixes else None
    )


def _marian(folder: Path, settings: dict[str, Any], lang: str, target: Target) -> Vocabulary | None:
    from sentencepiece import SentencePieceProcessor

    def encoder(side: str) -> Callable[[str], list[str]]:
        pieces = SentencePieceProcessor(model_proto=(folder / f"{side}.spm").read_bytes())
        return lambda text: [pieces.id_to_piece(number) for number in pieces.encode(text)]

    codes = [code for code in settings["codes"] if code.strip("<>") in (lang, *target.codes)]
    other = len(settings["target"] or "") == 2 and settings["target"] != lang
    if not codes and (settings["codes"] or other):
        return None
    return Vocabulary(codes[:1], encoder("source"), encoder("target"), settings["positions"])
