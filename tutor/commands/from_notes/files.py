"""From the sections of some notes to topics and rules, and the files that hold them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from tutor.base.decoding import decoded
from tutor.base.errors import DataError, Problem, TutorError, system_cause
from tutor.base.phrases import say
from tutor.base.text import Lang, count_words
from tutor.commands.from_notes.links import proposed_links
from tutor.commands.from_notes.pictures import Album
from tutor.commands.from_notes.sections import Section, outline, shortened, tidied

MAX_BYTES = 500_000
MAX_RULES = 500
_LOWEST_HEADING = 6  # of Markdown's
_PLAYERS = re.compile(r"^(?:players|인원)\s*[:=]\W*([1-9]\d?)(?:.*?([1-9]\d?))?\D*$", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Draft:
    texts: dict[str, str]  # by file name
    album: Album
    topics: int
    rules: int
    links: int


def draft_from(notes: Path, title: str) -> Draft:
    front, text = tidied(_read(notes))
    letters = Counter("가" <= letter <= "힣" for letter in text if letter.isalpha())
    lang: Lang = "ko" if 4 * letters[True] > letters[False] else "en"
    root, album = outline(text), Album(notes.parent)
    heading = _lift(root)
    _hoist(root)
    topics: list[dict[str, str]] = []
    rules: list[dict[str, Any]] = []
    terms, topic_ids, rule_ids = list[tuple[str, str]](), set[str](), set[str]()
    for topic, sections in _topics(root, title, say("from-notes.opening")(lang)):
        topics.append({"id": _fresh_id(topic, topic_ids), "title": topic})
        for name, section in sections:
            parts = [
                (words, None if nth else picture)
                for body, picture in album.parts(section.body, section.title)
                for nth, words in enumerate(shortened(body))
            ]
            for words, picture in parts:
                words = words or (picture["alt"] if picture else name)
                rule = {"id": _fresh_id(name, rule_ids), "title": name, "text": words, "picture": picture}
                rule |= {"standing": "summary", "topic": topics[-1]["id"], "tier": "core"}
                rules.append(rule | {"seconds": min(max(count_words(words) // 2, 20), 600)})
                terms.append((section.title, words))
                if len(rules) > MAX_RULES:
                    raise DataError(Problem(notes, 1, say("from-notes.too-many", most=MAX_RULES)))
    if not any(map(str.isalnum, text)) or not rules:
        raise DataError(Problem(notes, 1, say("from-notes.empty")))
    _tell_apart(rules, topics)
    links = proposed_links(terms)
    for each, needs in zip(rules, links, strict=True):
        each["proposed"] = [rules[need]["id"] for need in needs]
    blurb = heading if heading and heading != title else say("from-notes.blurb")(lang)
    about = {"version": 1, "title": title, "languages": [lang], "players": _players(front), "blurb": blurb}
    texts = {
        "rules.yaml": f"{say('from-notes.comment')(lang)}\n{_dump({'version': 1, 'rules': rules})}",
        "game.yaml": _dump(about | {"sources": front.strip() or None, "topics": topics}),
    }
    return Draft(texts, album, len(topics), len(rules), sum(map(len, links)))


def _read(notes: Path) -> str:
    try:
        with notes.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise TutorError(say("error.unreadable", path=str(notes), cause=system_cause(error))) from None
    if len(raw) > MAX_BYTES:
        raise DataError(Problem(notes, 1, say("from-notes.large", most=MAX_BYTES // 1000)))
    try:
        return decoded(raw) if raw else ""
    except TutorError as error:
        raise DataError(Problem(notes, 1, error.text)) from None


def _lift(root: Section) -> str:
    """Takes away a heading that only names the notes, and returns it."""
    first, *rest = root.children or [root]
    if first is root or (first.children if rest else not first.children) or (rest and first.body):
        return ""
    # After some text, a line that only looks like a heading is not the name of the notes.
    name, kept = ("", first.title) if root.body and first.level > _LOWEST_HEADING else (first.title, "")
    root.body, root.children = "\n\n".join(filter(None, [root.body, kept, first.body])), first.children or rest
    return name


def _hoist(root: Section) -> None:
    """Where all but a few opening lines stand under the last heading, the headings under that one are the topics."""
    *opening, last = root.children or [root]
    if opening and last.children and not any(each.body or each.children for each in opening):
        lines = [root.body, *(each.title for each in root.children), last.body]
        root.body, root.children = "\n\n".join(filter(None, lines)), last.children


def _topics(root: Section, game: str, opening: str) -> Iterator[tuple[str, list[tuple[str, Section]]]]:
    """Headings that are all alike are the rules of one topic."""
    before = [(opening, Section(0, opening, root.body))] if root.body else []
    if not any(each.children for each in root.children):
        yield game, before + [(each.title, each) for each in root.children]
        return
    if before:
        yield opening, before
    for each in root.children:
        own = [(each.title, each)] if each.body or not each.children else []
        yield each.title, own + [rule for child in each.children for rule in _rules(child, "")]


def _rules(section: Section, lead: str) -> Iterator[tuple[str, Section]]:
    """A heading with nothing of its own leads the titles under it."""
    if own := bool(section.body or not section.children):
        yield lead + section.title, section
    for child in section.children:
        yield from _rules(child, "" if own else f"{lead}{section.title}: ")


def _fresh_id(title: str, taken: set[str]) -> str:
    unnumbered = re.sub(r"^\d[\d.)]*\s", "", title).lower()
    words = "".join(each if each.isalpha() or each.isdecimal() else " " for each in unnumbered).split()
    name = stem = "-".join(words)[:40].rstrip("-") or "rule"
    count = 1
    while name in taken:
        name = f"{stem}-{(count := count + 1)}"
    taken.add(name)
    return name


def _tell_apart(rules: list[dict[str, Any]], topics: list[dict[str, str]]) -> None:
    """A title that repeats takes its topic's, and then a number."""
    titles = {topic["id"]: topic["title"] for topic in topics}
    places = Counter(title for title, _ in {(rule["title"], rule["topic"]) for rule in rules})
    seen = Counter[str]()
    for rule in rules:
        if places[rule["title"]] > 1 and rule["title"] != titles[rule["topic"]]:
            rule["title"] = f"{titles[rule['topic']]}: {rule['title']}"
        seen[rule["title"]] += 1
        if seen[rule["title"]] > 1:
            rule["title"] += f" ({seen[rule['title']]})"


def _players(front: str) -> list[int]:
    found = _PLAYERS.search(front)
    return (list(range(int(found[1]), int(found[2] or found[1]) + 1)) if found else []) or [2, 3, 4]


class _Dumper(yaml.SafeDumper):
    """Writes text in quotes or as a block, so that it is safe to edit, and indents lists as the manual does."""

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, dict):
            return super().represent_data({key: value for key, value in data.items() if value is not None})
        if isinstance(data, list) and not any(isinstance(each, dict) for each in data):
            return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)
        if isinstance(data, str) and not re.fullmatch(r"[\w./-]+", data):
            return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else '"')
        return super().represent_data(data)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _dump(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=MAX_BYTES)
