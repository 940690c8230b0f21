import re
import subprocess
import sys

import networkx as nx
import pytest
from PIL import Image

import tutor

NOTES = """---
author: Wilhelmina
players: 2-5
---
Jotted down on Sunday.

# Pond Race notes

## Pieces

#### Lily pads
Each pad holds one frog. Score 2*3*4.

#### Example
A crowded pad sinks.

## A turn
Do one thing.

### Hopping
- **Hop** to the next pad
- Dive: under it #1

### Example

### Winning ###
Whoever has hopped furthest wins.

```
# no heading
```
"""
KOREAN = "##준비\n일꾼을 받습니다.\n\n## 이동력\n3입니다.\n\n## 전투\n• **이동력**을 1 씁니다\n• 굴립니다\n"


@pytest.fixture
def made(run, tmp_path):
    def make(notes, encoding="utf-8"):
        (file := tmp_path / "notes.md").write_bytes(notes.encode(encoding))
        folder = run("new", "Pond", "--from", file, "--json").data["folder"]
        assert run("check", folder, "--json").data["problems"] == []
        return tutor.load("pond")

    return make


def words_of(game):
    about = game.about
    texts = [about.blurb, about.sources, *(topic.title for topic in about.topics)]
    texts += [text for rule in game.rules for text in (rule.title, rule.text)]
    return set(re.findall(r"[^\W_]+", " ".join(map(str, texts))))


@pytest.mark.parametrize(
    ("notes", "encoding"),
    [
        (NOTES.replace("\n", "\r\n"), "utf-16"),
        (KOREAN.replace("•", "·"), "cp949"),
        ("Just a line: no heading.", "utf-8-sig"),
        ("# Only\n", "utf-8"),
        ("### no\n\n# null\n## ???\n## ???\n~\n# 1.\n## ① ½\n\tTabbed {x} \n", "utf-8"),
        ("Set-up\n======\nDeal.\n\nA sentence, ruled off.\n---\n**Scoring**\nCount.", "utf-8"),
        ("■ First\n" + "".join(f"- word{n} and some more of them\n" for n in range(60)), "utf-8"),
    ],
    ids=range(7),
)
def test_any_notes_make_a_sound_game_that_has_all_their_words(notes, encoding, made):
    game = made(notes, encoding)
    assert set(re.findall(r"[^\W_]+", notes)) <= words_of(game)
    assert nx.is_directed_acyclic_graph(game.rules.graph)
    assert len({rule.title for rule in game.rules}) == len(game.rules)


def test_headings_become_topics_and_rules(made):
    game = made(NOTES)
    assert [str(topic.title) for topic in game.about.topics] == ["Overview", "Pieces", "A turn"]
    titles = ["Overview", "Lily pads", "Pieces: Example", "A turn", "Hopping", "A turn: Example", "Winning"]
    assert [str(rule.title) for rule in game.rules] == titles
    assert game.about.players == (2, 3, 4, 5)
    assert game.rules["hopping"].proposed == game.rules["hopping"].requires == ("pond.lily-pads",)
    assert game.rules["winning"].proposed == ("pond.hopping",)


def test_a_link_is_shown_as_proposed_until_its_key_is_renamed(made, app):
    game = made(KOREAN)
    assert game.about.languages == ("ko",)
    assert [rule.proposed for rule in game.rules] == [(), (), ("pond.이동력",)]

    def card():
        shown = app("pond", "en")
        shown.open_rule("전투")
        shown.repaint()
        return shown.page.html

    assert "May build on (proposed)" in card() and "<li><b>이동력</b>을 1 씁니다</li>" in card()
    file = game.folder / "rules.yaml"
    file.write_text(file.read_text("utf-8").replace("proposed: [이동력]", "requires: [이동력]"), "utf-8")
    assert "Builds on" in card() and "proposed" not in card()


def test_pictures_beside_the_notes_are_copied_upright_and_without_their_place(made, tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Camera"
    Image.new("RGB", (2800, 1400)).save(tmp_path / "my pond.jpg", exif=exif)
    Image.new("P", (20, 20)).save(tmp_path / "frog.png")
    far = "![far](https://x.test/a.png) ![up](../frog.png)"
    game = made(f"## Board\nLay it.\n![The pond](my%20pond.jpg)\nPick one: ![[frog.png]]\n## End\n{far}")
    board, frog, end = game.rules
    assert (str(board.text), str(board.picture.alt), str(frog.text)) == ("Lay it.", "The pond", "Pick one:")
    with Image.open(game.folder / board.picture.file) as copy:
        assert copy.size == (700, 1400) and not copy.getexif()
    assert frog.picture.file == "pictures/frog.png"
    assert (str(end.text), end.picture) == (far, None)


def test_a_scanners_greys_are_kept_and_a_vast_picture_is_left_out_unread(made, tmp_path):
    Image.new("I;16", (20, 20), 100 * 256).save(tmp_path / "scan.png")
    Image.new("1", (8000, 5001)).save(tmp_path / "vast.png")
    game = made("## Board\nLay it. ![Scan](scan.png)\n## End\nStop. ![Vast](vast.png)")
    board, end = game.rules
    with Image.open(game.folder / board.picture.file) as copy:
        assert copy.getpixel((0, 0)) == (100, 100, 100) and not end.picture


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no words"),
        (b"\x89PNG\0\0\x01" * 9, "not a text"),
        (b"a " * 300_000, "500 kB"),
        (b"# a\n" * 600, "500 rules"),
    ],
    ids=range(4),
)
def test_notes_that_cannot_be_used_leave_nothing_behind(content, cause, run, tmp_path, home):
    (file := tmp_path / "notes.md").write_bytes(content)
    result = run("new", "Pond", "--from", file)
    assert result.exit_code and cause in result.output
    assert not (home / "games").exists()


FORUM = (
    "Buy it! Your turn ===== 1. Upkeep\n"
    + "_Draw a card.\n" * 11
    + "_Then rest. 2. Fighting\n"
    + "__- Roll a die now.\n" * 24
)


@pytest.mark.parametrize(
    ("notes", "titles"),
    [
        ("**Set-up**\nDeal five.\n\n__Scoring__\nCount flies.", ["Set-up", "Scoring"]),
        ("1. Set-up\nDeal five.\n2. Scoring\n- Count flies.\n- Add pads.", ["1. Set-up", "2. Scoring"]),
        ("- Set-up\n  - Deal five.\n- Scoring\n  - Count flies.", ["Set-up", "Scoring"]),
        ("**Hop**: go one pad.\n**Dive** under two.", ["Hop", "Dive"]),
        ("• 준비: 다섯 장씩 받습니다.\n• 점수: 파리를 셉니다.", ["준비", "점수"]),
        ("**Turn**\n**Hop**\nOne pad.\n**Dive**\nTwo pads.", ["Hop", "Dive"]),
        ("1. Draw.\n2. Play.\n3. Discard.\nThen pass the turn.", ["Overview"]),
        (FORUM, ["Overview", "1. Upkeep", "2. Fighting"]),
    ],
    ids=["bold", "numbered", "bullets", "bold-leads", "colons", "two-in-a-row", "only-a-list", "forum"],
)
def test_notes_with_no_markdown_headings_are_cut_where_a_reader_would(notes, titles, made):
    game = made(notes)
    assert [str(rule.title) for rule in game.rules] == titles
    assert set(re.findall(r"[^\W_]+", notes)) <= words_of(game)


def test_a_run_that_was_killed_leaves_no_game_and_does_not_block_the_next(made, home):
    dies = "import os, tutor.commands.authoring as a; a._write_schemas = lambda _: os._exit(9); a.new('Pond')"
    assert subprocess.run([sys.executable, "-c", dies], check=False).returncode == 9
    assert not (home / "games" / "pond").exists()
    game = made("Hop.")
    assert sorted(file.name for file in game.folder.iterdir()) == ["game.yaml", "rules.yaml"]
    assert not list(home.glob(".saving*"))
