"""Notes as people keep them, cut at their headings."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from markdown_it import MarkdownIt

from tutor.base.text import count_words
from tutor.commands.from_notes.informal import RULED, Found, informal_headings, points_of, title_from, unpasted

MOST_WORDS = 120  # in one rule; more are looked through for headings, and then cut between paragraphs
_LONGEST_HEADING = 80
_DEEPEST = 14  # of the levels that points within points may take
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028\u2029\ufeff\ufffe\uffff]")
_FRONT_MATTER = re.compile(
    r"\s*(?:---\n(?=[\w-]+:|#[^\n]*\n[\w-]+:)(.*?)\n(?:---|\.\.\.)|\+\+\+\n(.*?)\n\+\+\+)\n", re.DOTALL
)
_TIDYINGS = (
    (r"^( *)[•◦▪●○·ㆍ][ \t]*(?=\S)", r"\1- "),
    (r"^(#{2,6}|#(?=[가-힣]))(?=[^\s#\d])", r"\1 "),
    (r"^(\|.*\|)$", lambda row: re.sub(r"(?i)<br ?/?>", " · ", row[0])),
    (r"(?i)<br ?/?>\n?", "\n"),
    (r"&nbsp;", " "),
    (r"(?<![ ])[ ]+$", ""),
)
_STARTS_A_POINT = re.compile(r"([-*+]|\d+[.)]) ")


@dataclass
class Section:
    level: int
    title: str
    body: str
    children: list[Section] = field(default_factory=list)


def tidied(text: str) -> tuple[str, str]:
    """The front matter, and the rest."""
    text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", text)).replace("\xa0", " ").replace("\u3000", " ")
    text = _UNSEEN.sub(" ", text.lstrip("\ufeff").expandtabs(4)) + "\n"
    for pattern, instead in _TIDYINGS:
        text = re.sub(pattern, instead, text, flags=re.MULTILINE)
    front = _FRONT_MATTER.match(text := unpasted(text))
    return (front[1] or front[2] or "", text[front.end() :]) if front else ("", text)


def outline(text: str) -> Section:
    """Its own body is whatever stands before the first heading."""
    headings = list(_headings(text))
    whole = _cut(Section(0, "", text), headings)
    root, *sections = (part for each in whole for part in _cut(each, _informal(each, unheaded=len(headings) < 2)))
    way = [root]
    for section in sections:
        while way[-1].level >= section.level:
            way.pop()
        way[-1].children.append(section)
        way.append(section)
    for section in (root, *sections):
        section.body = re.sub(r"\n{3,}", "\n\n", RULED.sub("", section.body)).strip()
        _part_at_points(section, even_if_short=not sections)
    return root


def _cut(whole: Section, headings: list[Found]) -> Iterator[Section]:
    lines = whole.body.split("\n")
    bounds = [(0, 0, whole.level, whole.title), *headings, (len(lines), 0, 0, "")]
    for (_, start, level, title), (end, *_) in pairwise(bounds):
        yield Section(level, title, "\n".join(lines[start:end]))


def _headings(text: str) -> Iterator[Found]:
    for token, inside in pairwise(MarkdownIt("zero").enable(["heading", "lheading", "fence", "list"]).parse(text)):
        if token.type == "heading_open" and token.map and not token.level:
            words = re.sub(r"\*\*|`|\\(?=[^\w\s])", "", inside.content).strip()
            # A paragraph with a line ruled under it is no heading, whatever Markdown says.
            sentence = token.markup[0] != "#" and ("\n" in words or words.endswith("."))
            if words and not sentence and "![" not in words and len(words) <= _LONGEST_HEADING:
                yield token.map[0], token.map[1], int(token.tag[1]), words


def _informal(section: Section, *, unheaded: bool) -> list[Found]:
    long = count_words(section.body) > MOST_WORDS
    if "```" in section.body or not (long or unheaded):
        return []
    return list(informal_headings(section.body, plain_too=long))


def _part_at_points(section: Section, *, even_if_short: bool = False) -> None:
    long = count_words(section.body) > MOST_WORDS
    if "```" in section.body or section.level > _DEEPEST or not (long or even_if_short):
        return
    section.body, points = points_of(section.body)
    parts: list[Section] = []
    for point in points:
        if not (point.title or parts):
            section.body += f"\n{point.lead}"
            continue
        part = Section(section.level + 1, point.title or title_from(point.lead), point.rest)
        _part_at_points(part)
        part.body = f"{point.lead}\n{part.body}".strip()
        parts.append(part)
    section.body, section.children = section.body.strip(), parts + section.children


def shortened(body: str) -> list[str]:
    """A long text in parts. A list item with what is under it, a table and a block of code stay whole."""
    parts, words, fenced, before = [""], 0, False, ""
    for line in body.split("\n") if count_words(body) > MOST_WORDS else [body]:
        fresh = not before or before.endswith(".") or _STARTS_A_POINT.match(line)
        if words >= MOST_WORDS * 0.6 and fresh and line[:1] not in " \t|" and not fenced:
            parts, words = [*parts, ""], 0
        parts[-1] += f"{line}\n"
        words, fenced, before = words + count_words(line), fenced != line.startswith("```"), line
    return [part.strip() for part in parts]
