"""`tutor check`."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.commands.common import AsJson, InLanguage, lang_of, print_json
from tutor.rules.phrases import say


def check(
    path: Annotated[Path | None, typer.Argument(help="A file or folder; without one, the shipped games.")] = None,
    as_json: AsJson = False,
    lang: InLanguage = None,
) -> None:
    """Check data files and replay every lesson. Exits 1 if there are problems."""
    from tutor.commands.paths import check_path

    tongue, report = lang_of(lang), check_path(path)
    if as_json:
        problems = [str(problem) for problem in report.problems]
        print_json({"problems": problems, "untaught": report.untaught, "unfired": report.unfired})
    else:
        for problem in report.problems:
            print(problem)
        if report.untaught:
            print(say("cli.untaught", rules=report.untaught)(tongue))
        if report.unfired:
            print(say("cli.unfired", rules=report.unfired)(tongue))
        print((say("cli.problems", count=len(report.problems)) if report.problems else say("cli.no-problems"))(tongue))
    raise typer.Exit(bool(report.problems))
