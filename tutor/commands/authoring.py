"""`tutor new`, `tutor schemas` and `tutor home`: starting one's own files."""

from __future__ import annotations

import json
import re
import shutil
import string
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tutor.base import paths
from tutor.base.errors import TutorError, system_cause
from tutor.base.phrases import say
from tutor.base.text import Lang, Text
from tutor.commands.common import AsJson, InLanguage, lang_of, print_json
from tutor.commands.waiting import working
from tutor.games import game_ids

_STARTER = Path(__file__).parent / "new_game"


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The game's title, in quotes if it has spaces.")],
    notes: Annotated[
        Path | None, typer.Option("--from", metavar="FILE.md", help="Make its rules from your notes in Markdown.")
    ] = None,
    as_json: AsJson = False,
    lang: InLanguage = None,
) -> None:
    """Start a game of your own, from your notes or as a small working folder to edit."""
    tongue, title = lang_of(lang), unicodedata.normalize("NFC", name).strip()
    game = "-".join(re.findall(r"[^\W_]+", title.lower()))
    if not 0 < len(game) <= 40:
        raise TutorError(say("author.bad-name", name=title[:60]))
    folder = paths.home() / "games" / game
    if game in game_ids() or folder.is_file() or any(folder.glob("*")):
        raise TutorError(say("author.taken", game=game))
    with _whole_or_nothing(folder) as draft:
        said = (
            _from_notes(draft, folder, title, notes, tongue) if notes else _from_starter(draft, folder, title, tongue)
        )
        _write_schemas(tongue)
    if as_json:
        print_json({"id": game, "folder": str(folder)})
    else:
        print(said(tongue))


@contextmanager
def _whole_or_nothing(folder: Path) -> Iterator[Path]:
    """A place to fill, which then becomes the folder. What a killed run left there is cleared."""
    draft = paths.home() / f".saving-{folder.name}"
    shutil.rmtree(draft, ignore_errors=True)
    try:
        yield draft
        folder.mkdir(parents=True, exist_ok=True)
        folder.rmdir()
        shutil.move(draft, folder)
    except OSError as error:
        raise TutorError(say("author.unsaved", folder=str(folder), cause=system_cause(error))) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _from_starter(into: Path, folder: Path, title: str, lang: Lang) -> Text:
    for starter in sorted((_STARTER / lang).iterdir()):
        template = string.Template(starter.read_text(encoding="utf-8"))
        _save(into / starter.name, template.substitute(title=json.dumps(title, ensure_ascii=False)))
    return say("author.made", folder=str(folder))


def _from_notes(into: Path, folder: Path, title: str, notes: Path, lang: Lang) -> Text:
    with working(lang):
        from tutor.commands.from_notes import draft_from

        draft = draft_from(notes, title)
    for place, picture in draft.album.files.items():
        paths.save(into / place, picture)
    for name, text in draft.texts.items():
        _save(into / name, text)
    for name in dict.fromkeys(draft.album.left_out):
        print(say("from-notes.left-out", file=name)(lang), file=sys.stderr)
    return say("from-notes.made", folder=str(folder), rules=draft.rules, topics=draft.topics, links=draft.links)


def _save(file: Path, content: str) -> None:
    paths.save(file, f"# yaml-language-server: $schema=../../schemas/{file.stem}.json\n{content}")


def schemas(as_json: AsJson = False, lang: InLanguage = None) -> None:
    """Write a JSON Schema for each kind of file, so that an editor can complete and check yours."""
    files = list(map(str, _write_schemas(lang_of(lang))))
    if as_json:
        print_json(files)
    else:
        print(*files, say("author.schemas")(lang_of(lang)), sep="\n")


def home(as_json: AsJson = False, lang: InLanguage = None) -> None:
    """Print the folder of your own files."""
    if as_json:
        print_json({"home": str(paths.home())})
    else:
        print(paths.home())


def _write_schemas(lang: Lang) -> list[Path]:
    with working(lang):
        from tutor.commands.schemas import write_schemas

        return write_schemas(paths.home() / "schemas")
