import doctest
import re
from pathlib import Path

import pytest

import tutor
from tools import position_docs
from tutor.commands.cli import COMMANDS
from tutor.games import shipped_ids

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/notebooks.md", "docs/positions.md"])
def test_a_pages_examples_run(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


@pytest.mark.parametrize("name", shipped_ids())
def test_the_generated_page_on_a_games_positions_is_current(name):
    written = (position_docs.FOLDER / f"{name}.md").read_text(encoding="utf-8")
    assert written == position_docs.page(tutor.load(name)), "run: python -m tools.position_docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', page.read_text(encoding="utf-8"))
    assert links or page.name != "README.md"
    assert [link for link in links if not (page.parent / link).exists()] == []


def table_under(page, heading):
    """The first column of the table whose own first column has this heading."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    rows = text.partition(f"\n| {heading} |")[2].partition("\n\n")[0].splitlines()[2:]
    return " ".join(row.split(" | ")[0] for row in rows)


def test_the_reference_lists_exactly_the_commands():
    listed = re.findall(r"`tutor (\w+)", table_under("reference.md", "Command"))
    assert sorted(listed) == sorted(command.__name__ for command in COMMANDS)


def test_the_reference_lists_exactly_what_tutor_exports():
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`tutor\.(\w+)", reference)) - {"engine"} == set(tutor.__all__)


def test_what_the_reference_lists_on_a_game_and_a_position_is_there(ferry):
    things = {"game": ferry, "`tutor.Position`": ferry.position("jetty"), "plan": tutor.plan("ferry")}
    for kind, thing in (things | {"record": ferry.ruling_record("spare-oars")}).items():
        heading = f"On a {kind}"
        names = re.findall(r"`\.(\w+)", table_under("reference.md", heading))
        assert names and [name for name in names if not hasattr(thing, name)] == []


def test_the_engine_guide_lists_exactly_what_the_engine_exports():
    columns = " ".join(table_under("engine.md", heading) for heading in ("Part", "Helper"))
    assert sorted(re.findall(r"`(\w+)", columns)) == sorted(tutor.engine.__all__)
