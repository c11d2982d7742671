"""The `anamnese` command, and how its failures reach the user."""

import os
import signal
import sys
from typing import Annotated

import typer

from anamnese.cli import (
    audit,
    build_dialogues,
    build_translation,
    build_triage,
    check_translation,
    deid,
    evaluate_labels,
    evaluate_responses,
    evaluate_triage,
    measure,
    read,
    rebuild,
    review,
    review_report,
    translate,
)
from anamnese.errors import InputError, WorkError
from anamnese.runtime.memory import collect_rarely

app = typer.Typer(
    help="Medical training corpora in French, Dutch and English. Research software, not a medical device.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # Its tracebacks can show users' text.
)
build = typer.Typer(help="Build a corpus.", no_args_is_help=True, rich_markup_mode=None)
build.command("triage")(build_triage.command)
build.command("dialogues")(build_dialogues.command)
build.command("translation")(build_translation.command)
app.add_typer(build, name="build")
evaluate = typer.Typer(help="Measure what a corpus is worth.", no_args_is_help=True, rich_markup_mode=None)
evaluate.command("triage")(evaluate_triage.command)
evaluate.command("labels")(evaluate_labels.command)
evaluate.command("responses")(evaluate_responses.command)
app.add_typer(evaluate, name="evaluate")
reviewing = typer.Typer(help="Have people review a corpus.", no_args_is_help=True, rich_markup_mode=None)
reviewing.command("serve")(review.serve)
reviewing.command("export")(review.export)
reviewing.command("import")(review.import_)
reviewing.command("report")(review_report.command)
reviewing.command("apply")(review.apply)
app.add_typer(reviewing, name="review")
app.command("rebuild")(rebuild.command)
app.command("read")(read.command)
app.command("deid")(deid.command)
app.command("translate")(translate.command)
app.command("check-translation")(check_translation.command)
app.command("measure")(measure.command)
app.command("audit")(audit.command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"anamnese {version('anamnese')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def main() -> None:
    # Unwinding, rather than dying on the spot, removes a half-written draft.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    collect_rarely()
    try:
        try:
            app()
        finally:
            sys.stdout.flush()  # Here, so that a full disk or a closed pipe is reported below.
    except BrokenPipeError:
        _silence_output()
        sys.exit(1)
    except (InputError, WorkError) as error:
        _fail(str(error), 2 if isinstance(error, InputError) else 1)
    except OSError as error:
        bad_path = isinstance(
            error,
            FileNotFoundError | FileExistsError | IsADirectoryError | NotADirectoryError | PermissionError,
        )
        _fail(f"{error.filename or 'The system refused'}: {error.strerror or error}", 2 if bad_path else 1)


def _silence_output() -> None:
    """Or Python would try the unwritten output again as it exits, and print the error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def _fail(message: str, code: int) -> None:
    _silence_output()
    print(f"Error: {message}", file=sys.stderr)
    sys.exit(code)
