"""The conditions and formulas of a scenario: Python expressions that can reach only the names they are given."""

import ast
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from random import Random
from types import CodeType
from typing import Annotated, Any

from pydantic import PlainValidator

from anamnese.errors import InputError

_SYNTAX = (
    *(ast.Expression, ast.Constant, ast.Name, ast.Load, ast.List, ast.Tuple, ast.Call, ast.keyword, ast.IfExp),
    *(ast.BoolOp, ast.boolop, ast.UnaryOp, ast.unaryop, ast.Compare, ast.cmpop),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow),
)
_CONSTANTS = {"none": None, "true": True, "false": False, "round": round, "min": min, "max": max, "abs": abs}
BUILT_IN = frozenset({*_CONSTANTS, "between", "chance", "pick"})


@dataclass(frozen=True, slots=True)
class Compiled:
    text: str
    code: CodeType
    tree: ast.Expression

    def __call__(self, names: Mapping[str, Any]) -> Any:
        try:
            return eval(self.code, {"__builtins__": {}}, names)
        except (TypeError, ValueError, ArithmeticError, IndexError) as error:
            raise InputError(
                f"The scenario's expression {self.text!r} failed: {error}. Guard a fact that may be none."
            ) from None

    def require_names(self, known: Collection[str], where: str) -> None:
        for name in self.code.co_names:
            if name not in known and name not in BUILT_IN:
                raise InputError(f"{where}: {self.text!r} uses {name!r}, which is not declared before it.")

    def arguments_of(self, function: str) -> list[str]:
        calls = (n for n in ast.walk(self.tree) if isinstance(n, ast.Call) and getattr(n.func, "id", "") == function)
        return [str(argument.value) for call in calls for argument in call.args if isinstance(argument, ast.Constant)]


def _compile(text: object) -> Compiled:
    if not isinstance(text, str):
        raise ValueError("write an expression, in quotes if it holds a comma or a bracket")
    try:
        tree = ast.parse("true" if text == "else" else " ".join(text.split()), mode="eval")
    except (SyntaxError, RecursionError, MemoryError):
        raise ValueError(f"{text!r} is not an expression") from None
    if not all(isinstance(node, _SYNTAX) for node in ast.walk(tree)):
        raise ValueError(f"{text!r} may hold only names, values, calls, comparisons and arithmetic")
    return Compiled(text, compile(tree, "<scenario>", "eval"), tree)


Expression = Annotated[Compiled, PlainValidator(_compile)]


def vocabulary(random: Random) -> dict[str, Any]:
    """The built-in names, drawing from `random`."""

    def between(low: float, high: float, step: float = 1) -> float:
        return round(low + step * random.randint(0, int((high - low) / step + 1e-9)), 6)

    def chance(probability: float) -> bool:
        return random.random() < probability

    def pick(*values: object, **weights: float) -> object:
        return random.choice(values) if values else random.choices(list(weights), list(weights.values()))[0]

    return _CONSTANTS | {"between": between, "chance": chance, "pick": pick}
