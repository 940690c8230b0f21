"""Working out what kind of file or folder a path is, and checking it as that."""

from __future__ import annotations

from pathlib import Path

from tutor.engine.game import Game, blame
from tutor.engine.record import PositionFile
from tutor.games import game_at, game_ids, load, read_document
from tutor.learning.house import read_house
from tutor.learning.plan_files import plan_problems
from tutor.lessons.audit import Report, audit
from tutor.lessons.lesson import Lesson
from tutor.lessons.replay import lesson_problems
from tutor.rules.errors import DataError, Problem, TutorError
from tutor.rules.paths import shipped
from tutor.rules.phrases import say
from tutor.rules.reader import Document, named, read, yaml_files
from tutor.rules.shapes import convert


def check_path(path: Path | None) -> Report:
    path, report = path or shipped("data"), Report()
    if not path.exists():
        raise TutorError(say("error.no-file", path=str(path)))
    if not _check(path, report):
        report.problems.append(Problem(path, 1, "holds no YAML file to check"))
    return report


def _check(path: Path, report: Report) -> int:
    """Returns how many files or games were checked."""
    if path.is_file():
        with report.noting():
            report.problems += _file_problems(path)
        return 1
    if named(path, "game"):
        found = audit(game_at(path))
        report.problems += found.problems
        report.untaught += found.untaught
        report.unfired += found.unfired
        return 1
    folders = [each for each in sorted(path.iterdir()) if each.is_dir() and not each.is_symlink()]
    inside = [
        each for each in folders if not each.name.startswith(".") and each.resolve() != shipped("data") / "common"
    ]
    return sum(_check(each, report) for each in [*yaml_files(path), *inside])


def _file_problems(file: Path) -> list[Problem]:
    document = read(file)
    if not isinstance(document.data, dict):
        return [document.problem("should hold keys with values, starting with 'version: 1'")]
    if "house" in document.data or file.resolve().parent.parent.name == "house-rules":
        read_house(document)
        return []
    if "plan" in document.data or file.resolve().parent.parent.name == "plans":
        return plan_problems(document)
    folder = next((parent for parent in file.resolve().parents[:2] if named(parent, "game")), None)
    if "steps" in document.data or "teaches" in document.data:
        game = game_at(folder) if folder else _game_of(document)
        return lesson_problems(Lesson(game, file, own=not folder))
    if folder and not document.data.keys() & {"state", "from", "start"}:
        return audit(game_at(folder)).problems
    record = (
        game_at(folder).read_record(convert(document, PositionFile), document) if folder else read_document(document)
    )
    return [document.problem(f"impossible: {step.text}", "state") for step in record.start.violations()]


def _game_of(document: Document) -> Game:
    name = document.data.get("game") or document.file.resolve().parent.name
    if "game" not in document.data and name.lower() not in game_ids():
        raise DataError(document.problem("'game' is missing: say which game this lesson is for"))
    with blame(document, "game"):
        return load(str(name))
