"""The labels in a table's cells: lists, lists written out, or names with a separator between them."""

import ast
import re
from collections.abc import Iterable

from anamnese.errors import InputError
from anamnese.translation.evaluation.tables import as_key

_SEPARATORS = "|;,"
_QUOTED = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")
_LONGEST_CELL = 10_000


def separator_of(cells: Iterable[object]) -> str:
    """One for the whole column, so that "ear, nose and throat" stays one label in a column that uses bars."""
    used = {
        mark for cell in cells if isinstance(cell, str) and not _is_list(cell) for mark in _SEPARATORS if mark in cell
    }
    return min(used, key=_SEPARATORS.index, default=_SEPARATORS[0])


def labels_in(cell: object, separator: str, where: str) -> frozenset[str]:
    if isinstance(cell, str):
        if len(cell) > _LONGEST_CELL:
            raise InputError(f"{where}: over {_LONGEST_CELL:,} characters of labels. Is it the right --label-column?")
        cell = _written_list(cell.strip(), where) if _is_list(cell) else cell.split(separator)
    items = cell if isinstance(cell, list) else [cell]
    if any(isinstance(item, list | dict | bytes) for item in items):
        raise InputError(f"{where}: labels must be names, as in ['a', 'b'] or a|b.")
    names = [name for item in items if item is not None and (name := as_key(item))]
    if len(names) > 2 and set(names) <= {"0", "1", "True", "False"}:
        raise InputError(f"{where}: this is a 0 or a 1 for every label. List the labels that apply, as in a|b.")
    return frozenset(names)


def _is_list(cell: str) -> bool:
    return cell.lstrip().startswith("[")


def _written_list(cell: str, where: str) -> list[str]:
    """Item by item, since NumPy writes ['a' 'b'], which Python reads as the one label 'ab'."""
    fault = InputError(f"{where}: not a list of labels. Write it as ['a', 'b'] or a|b.")
    if not cell.endswith("]") or "[" in _QUOTED.sub("", cell[1:]):
        raise fault
    inner = cell[1:-1]
    if not inner.lstrip().startswith(("'", '"')):
        return inner.split() if re.fullmatch(r"[\d.\s]*", inner) else re.split(f"[{_SEPARATORS}]", inner)
    if _QUOTED.sub("", inner).strip(_SEPARATORS + " \r\n"):
        raise fault
    try:
        return [ast.literal_eval(item) for item in _QUOTED.findall(inner)]
    except (SyntaxError, ValueError):
        raise fault from None
