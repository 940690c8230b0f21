"""`tutor check`."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.base.paths import shipped
from tutor.base.phrases import say
from tutor.commands.common import AsJson, InLanguage, lang_of, print_json
from tutor.commands.waiting import working

_MOST_NAMED = 20


def check(
    path: Annotated[Path | None, typer.Argument(help="A file or folder; without one, the shipped games.")] = None,
    as_json: AsJson = False,
    lang: InLanguage = None,
) -> None:
    """Check data files and replay every lesson. Exits 1 if there are problems."""
    tongue = lang_of(lang)
    with working(tongue) as tell:
        from tutor.commands.inspection import check_path

        report = check_path(path or shipped("data"), lambda each: tell(say("cli.checking", name=each.resolve().name)))
    if as_json:
        problems = [problem.text(tongue) for problem in report.problems]
        advice = [each.text(tongue) for each in report.advice]
        print_json({"problems": problems, "untaught": report.untaught, "unfired": report.unfired, "advice": advice})
    else:
        for each in report.advice:
            print(say("advice.line", advice=each.text)(tongue))
        for problem in report.problems:
            print(problem.text(tongue))
        if len(report.untaught) > _MOST_NAMED:
            print(say("cli.many-untaught", count=len(report.untaught))(tongue))
        elif report.untaught:
            print(say("cli.untaught", rules=report.untaught)(tongue))
        if report.unfired:
            print(say("cli.unfired", rules=report.unfired)(tongue))
        print((say("cli.problems", count=len(report.problems)) if report.problems else say("cli.no-problems"))(tongue))
    raise typer.Exit(1 if report.problems else 0)
