"""The bundled knowledge files, with a user's own laid over them."""

import gzip
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from anamnese.corpus.files import StrPath, sha256_of
from anamnese.corpus.recipe import Frozen
from anamnese.errors import InputError, invalid

BUNDLED = Path(__file__).parent.parent / "knowledge"
UNFINISHED = "TODO"
"""A key that marks an entry as a draft."""

Model = TypeVar("Model", bound=BaseModel)


class Entry(Frozen):
    """Part of a knowledge file. A misspelt key is an error."""


@dataclass(frozen=True)
class Knowledge:
    overlay: Path | None = None
    sha256: str | None = None
    """Loaded files are cached by this object, so an edited overlay must be another one."""

    @classmethod
    def at(cls, overlay: StrPath | None) -> Self:
        if overlay is None:
            return cls()
        folder = Path(overlay).absolute()
        if not any(folder.rglob("*.yaml")):
            raise InputError(f"{overlay}: not a folder with .yaml files. See docs/knowledge.md.")
        return cls(folder, sha256_of(folder))

    @property
    def roots(self) -> tuple[Path, ...]:
        return (BUNDLED,) if self.overlay is None else (BUNDLED, self.overlay)

    @cached_property
    def languages(self) -> list[str]:
        return sorted({path.parent.name for root in self.roots for path in root.glob("*/reader.yaml")})

    def language_of(self, tag: str) -> str | None:
        """The pack for a tag as users write it ("FR", "nl-BE"), if there is one."""
        code = re.split(r"[-_]", tag.strip().lower())[0]
        return code if code in self.languages else None

    def require_language(self, tag: str) -> str:
        if (lang := self.language_of(tag)) is None:
            raise InputError(f"No language pack for {tag!r}. Choose from {', '.join(self.languages)}.")
        return lang

    def names_in(self, folder: str) -> list[str]:
        return sorted({path.stem for root in self.roots for path in (root / folder).glob("*.yaml")})

    def where(self, name: str) -> Path:
        """The file to blame for a fault in `name`: the user's copy, if there is one."""
        return (self._copies(name) or [self.roots[-1] / name])[-1]

    def load(self, name: str, model: type[Model]) -> Model:
        copies = self._copies(name)
        if not copies:
            raise InputError(f"{self.where(name)}: this file is missing. See docs/knowledge.md.")
        content: Any = {}
        for path in copies:
            content = _lay_over(content, _parse(path))
        try:
            return model.model_validate(content)
        except ValidationError as error:
            raise invalid(copies[-1], error) from None

    def word_list(self, name: str) -> frozenset[str]:
        """A compiled list, a folded entry a line; empty where a language has none."""
        return _word_list(self, name)

    def _copies(self, name: str) -> list[Path]:
        return [root / name for root in self.roots if (root / name).is_file()]


@cache
def _word_list(knowledge: Knowledge, name: str) -> frozenset[str]:
    copies = knowledge._copies(f"{name}.txt.gz")
    return frozenset(word for path in copies for word in gzip.decompress(path.read_bytes()).decode().splitlines())


class _Unfinished(Exception):
    pass


def _plain(node: yaml.Node) -> Any:
    """Scalars stay text, so that the English cue `no` is not False, and a repeated key is refused."""
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item) for item in node.value]
    mapping = {}
    for key, value in node.value:
        if (name := str(key.value)) in mapping:
            raise yaml.MarkedYAMLError(problem=f"{name!r} appears twice", problem_mark=key.start_mark)
        if name == UNFINISHED:
            raise _Unfinished(f"line {key.start_mark.line + 1}: this entry is a draft. {value.value}")
        mapping[name] = _plain(value)
    return mapping


def _parse(path: Path) -> Any:
    try:
        root = yaml.compose(path.read_bytes(), yaml.CBaseLoader)
        return {} if root is None else _plain(root)
    except _Unfinished as draft:
        raise InputError(f"{path}, {draft} Then delete the {UNFINISHED} line.") from None
    except RecursionError:
        raise InputError(f"{path}: an entry contains itself, or is nested too deeply.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise InputError(f"{path}, line {line}: invalid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise InputError(f"{path}: not UTF-8 text. Save it as UTF-8.") from None


def _lay_over(under: Any, over: Any) -> Any:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _lay_over(under.get(key), value) for key, value in over.items()}
    return over
