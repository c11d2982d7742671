"""Convert a Marian or T5 model for CTranslate2, once."""

import hashlib
import json
import shutil
import tempfile
import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from anamnese.corpus.files import files_under
from anamnese.errors import InputError
from anamnese.runtime.replies import cache_folder

SETTINGS = "anamnese.json"
_FORMAT = 1
_PACKAGES = ("ctranslate2", "sentencepiece", "torch", "transformers")
_WHAT_TO_DO = (
    "Pass --model the Hub name or the folder of a Marian (OPUS-MT) or T5 model, as Transformers saves it. "
    "Without access to the Hub, fetch it elsewhere (hf download NAME --local-dir FOLDER), or use --llm."
)


def model_key(model: str) -> str:
    """Tells models apart without loading them. A folder whose files change is another model."""
    folder = Path(model).expanduser()
    files = files_under(folder) if (folder / "config.json").is_file() else []
    stamps = [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return hashlib.sha256(json.dumps([_FORMAT, stamps or model]).encode()).hexdigest()[:24]


def converted(model: str) -> Path:
    """The folder of the int8 model, its tokenizer and its settings. It appears whole or not at all."""
    if not all(map(find_spec, _PACKAGES)):
        raise InputError(
            "Translating on this machine needs the models extra. In the checkout, run: pip install '.[models]'. "
            "A server, with --llm and --model, needs no extra."
        )
    folder = cache_folder() / "models" / model_key(model)
    if not folder.is_dir():
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".partial-") as scratch:
            draft = Path(scratch) / "model"
            _convert(model, draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another run has just converted it.
                    raise
    return folder


def _convert(model: str, draft: Path) -> None:
    path = Path(model).expanduser()
    if not (path / "config.json").is_file() and (path.exists() or path.is_absolute() or model.startswith(".")):
        raise InputError(f"Cannot load the model {model!r}: it is not a folder with a config.json. {_WHAT_TO_DO}")
    import transformers
    from ctranslate2.converters import TransformersConverter

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    source = str(path) if path.is_dir() else model
    try:
        with warnings.catch_warnings(action="ignore"):
            config = transformers.AutoConfig.from_pretrained(source)
            if config.model_type not in ("marian", "t5", "mt5"):
                raise ValueError(f"it is a {config.model_type} model")
            tokenizer = transformers.AutoTokenizer.from_pretrained(source)
            TransformersConverter(source).convert(str(draft), quantization="int8")
            settings = _keep_tokenizer(config, tokenizer, draft)
    except Exception as error:  # Transformers, safetensors and the Hub's client each raise kinds of their own.
        reason = (str(error).strip().splitlines() or [type(error).__name__])[0].rstrip(".")
        raise InputError(f"Cannot load the model {model!r}: {reason}. {_WHAT_TO_DO}") from None
    (draft / SETTINGS).write_text(json.dumps(settings), "utf-8")


def _keep_tokenizer(config: Any, tokenizer: Any, draft: Path) -> dict[str, Any]:
    if config.model_type == "marian":
        for side, file in zip(("source", "target"), tokenizer.spm_files, strict=True):
            shutil.copyfile(file, draft / f"{side}.spm")
        return {
            "family": "marian",
            "codes": sorted(tokenizer.supported_language_codes),
            "target": tokenizer.target_lang,
            "positions": config.max_position_embeddings,
        }
    tokenizer.backend_tokenizer.save(str(draft / "tokenizer.json"))
    tasks = getattr(config, "task_specific_params", None) or {}
    prefixes = {name.rsplit("_", 1)[1]: task.get("prefix", "") for name, task in tasks.items() if "_en_to_" in name}
    return {"family": "t5", "prefixes": prefixes, "positions": 512}
