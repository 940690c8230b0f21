"""The `tutor` command."""

import gc
import io
import sys

import typer

from tutor.commands import authoring, checking, listing, playing, quizzing, rulebooks, searching, site, teaching
from tutor.commands.common import guarded
from tutor.commands.serve import commands as serving

COMMANDS = (
    serving.notebooks,
    listing.rules,
    listing.rulings,
    listing.glossary,
    listing.lessons,
    searching.ask,
    playing.explain,
    playing.simulate,
    teaching.plan,
    quizzing.quiz,
    teaching.handout,
    rulebooks.rulebook,
    site.site,
    checking.check,
    authoring.new,
    authoring.schemas,
    authoring.home,
)

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
cli.callback(invoke_without_command=True)(guarded(serving.app))
for command in COMMANDS:
    cli.command()(guarded(command))


def main() -> None:
    gc.freeze()  # what has been imported is no garbage, and looking through it again is slow
    for stream in (sys.stdout, sys.stderr):
        # Under the C locale Python would refuse to print Hangul at all.
        if isinstance(stream, io.TextIOWrapper):
            ascii_only = stream.encoding.lower() in ("ascii", "ansi_x3.4-1968")
            stream.reconfigure(encoding="utf-8" if ascii_only else None, errors="replace")
    cli(prog_name="tutor")
