"""The two ways a command fails on purpose. Each message gives the cause and, where there is one, the fix."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class InputError(Exception):
    """Bad usage or bad input. The command exits with 2."""


class WorkError(Exception):
    """The work or one of its checks failed. The command exits with 1."""


def invalid(where: object, error: "ValidationError") -> InputError:
    """Word a schema failure for the person who edits the file."""
    faults = []
    for fault in error.errors()[:5]:
        place = " > ".join(map(str, fault["loc"]))
        unknown = fault["type"] == "extra_forbidden"
        message = "unknown key" if unknown else fault["msg"].removeprefix("Value error, ")
        faults.append(f"{place}: {message}" if place else message)
    return InputError(f"{where}: " + "; ".join(faults))
