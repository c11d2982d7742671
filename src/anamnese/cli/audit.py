from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from anamnese.cli import options
from anamnese.cli.display import show_json, show_table, working

_EXAMPLES_SHOWN = 3


def command(
    path: Annotated[Path, Argument(help="A built corpus, a Hub-style folder, or a table.")],
    as_json: Annotated[bool, Option("--json", help="Print every figure and example, as JSON.")] = False,
    protect: Annotated[list[Path] | None, Option(help="Texts that no row may copy. Repeatable.")] = None,
    lang: Annotated[str | None, Option(help="The language expected where a row does not say.")] = None,
    report: Annotated[Path | None, Option("--report", "--output", "-o", help="An HTML page to write.")] = None,
    knowledge: options.Knowledge = None,
    encoding: options.Encoding = "utf-8",
    workers: options.Workers = None,
) -> None:
    """Check whether a corpus is safe to train on and to publish. Exits with 1 if a check fails.

    Example: anamnese audit corpus --protect benchmark.csv --report audit.html
    """
    from anamnese.api import audit

    with working("Auditing"):
        result = audit(
            path,
            protect=protect or (),
            lang=lang,
            report=report,
            encoding=encoding,
            knowledge=knowledge,
            workers=workers,
        )
    if as_json:
        show_json(result.as_json())
    else:
        verdict = "It passes." if result.passed else f"It fails: {', '.join(result.named('fail'))}."
        show_table(
            verdict, ["check", "status", ""], [(check.name, check.status, check.summary) for check in result.checks]
        )
        for check in (check for check in result.checks if check.examples and check.status != "pass"):
            rows = [
                (
                    example.get("kind", "") * (side == "row"),
                    example[side]["place"],
                    repr(example[side].get("text", "")[:90]),
                )
                for example in check.examples[:_EXAMPLES_SHOWN]
                for side in ("row", "match")
                if side in example
            ]
            show_table(check.name, ["kind", "place", "text, masked"], rows)
    raise Exit(0 if result.passed else 1)
