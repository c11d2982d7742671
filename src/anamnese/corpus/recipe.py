"""recipe.toml: the resolved settings of a build, and its inputs by name and hash."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import tomli_w
from pydantic import BaseModel, ConfigDict, ValidationError

from anamnese.corpus.files import sha256_of
from anamnese.errors import InputError, invalid

FORMAT_VERSION = 1
RECIPE = "recipe.toml"


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def checked(cls, where: object, values: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise invalid(where, error) from None


class Input(Frozen):
    """A user's file or folder, with no path since the recipe is published; or a Hub dataset."""

    role: str
    name: str
    sha256: str | None = None
    revision: str | None = None
    kind: str | None = None

    @classmethod
    def of(cls, role: str, path: Path, kind: str | None = None) -> Self:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder.")
        return cls(role=role, name=path.resolve().name, sha256=sha256_of(path), kind=kind)

    def locate(self, places: Sequence[Path]) -> Path:
        """Find the same bytes among `places`: under any name if given outright, else by name in a folder."""
        named = [path for place in places if place.is_dir() for path in place.rglob("*") if path.name == self.name]
        named += [place for place in places if place.resolve().name == self.name]
        for path in dict.fromkeys([*named, *(place for place in places if place.is_file()), *places]):
            if sha256_of(path) == self.sha256:
                return path
        if named:
            raise InputError(f"{named[0]} has changed since the build: its hash is not the recipe's.")
        raise InputError(f"The recipe needs the {self.role} {self.name!r}. Say where it is with --input PATH.")


class Recipe(Frozen):
    format_version: int = FORMAT_VERSION
    builder: str
    settings: dict[str, Any]
    inputs: tuple[Input, ...] = ()

    def to_toml(self) -> str:
        return tomli_w.dumps(self.model_dump(mode="json", exclude_none=True))


def read_recipe(folder: Path) -> Recipe:
    path = folder / RECIPE
    if not path.is_file():
        raise InputError(f"{folder} has no {RECIPE}, so it is not a built corpus.")
    try:
        content = tomllib.loads(path.read_text("utf-8-sig"))
        if isinstance(version := content.get("format_version"), int) and version > FORMAT_VERSION:
            raise InputError(f"{path} has format {version}, from a later release. Upgrade anamnese.")
        return Recipe.checked(path, content)
    except (tomllib.TOMLDecodeError, UnicodeError) as error:
        raise InputError(f"{path}: invalid TOML: {error}") from None
