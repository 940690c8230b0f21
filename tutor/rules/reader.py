"""YAML files as people save them, read into plain data that remembers its line numbers."""

from __future__ import annotations

import codecs
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from tutor.rules.errors import DataError, Problem

MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_NODES = 200_000  # counted with every alias written out
SUFFIXES = (".yaml", ".yml")

Where = tuple[str | int, ...]
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULL = "tag:yaml.org,2002:null"
_MERGE = "tag:yaml.org,2002:merge"


@dataclass(frozen=True)
class Document:
    """Scalars stay text (so `no` is not False) and keys are in lower case. Pydantic converts them later."""

    file: Path
    data: Any
    lines: dict[Where, int]
    root: Where = ()

    def at(self, *where: str | int) -> Document:
        data = self.data
        for key in where:
            data = data.get(key) if isinstance(data, dict) else data[key] if isinstance(data, list) else None  # type: ignore[index]
        return Document(self.file, data, self.lines, self.root + where)

    def problem(self, message: object, *where: str | int) -> Problem:
        found = self.root
        while found and found not in self.lines:
            found = found[:-1]
        for key in where:
            if (*found, key) in self.lines:
                found = (*found, key)
        return Problem(self.file, self.lines.get(found, 1), str(message))


def read(file: Path) -> Document:
    try:
        with file.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise DataError(Problem(file, 1, f"cannot be read: {error.strerror}")) from None
    if len(raw) > MAX_BYTES:
        raise DataError(Problem(file, 1, f"is larger than the limit of {MAX_BYTES // 1_000_000} MB"))
    return parse(_decode(raw, file), file)


def parse(source: str, file: Path) -> Document:
    source = unicodedata.normalize("NFC", source).replace("\u00a0", " ")  # web pages paste in no-break spaces
    try:
        _limit_depth(source, file)
        node = yaml.compose(source, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line if mark else 0
        cause = _plainly("".join(source.split("\n")[line : line + 1])) or error.problem
        raise DataError(Problem(file, line + 1, f"is not valid YAML: {cause}")) from None
    except yaml.YAMLError:
        raise DataError(Problem(file, 1, "is not a text file: it holds control characters")) from None
    if node is None:
        raise DataError(Problem(file, 1, "is empty"))
    unfolder = _Unfolder(file, source)
    return Document(file, unfolder.unfold(node, ()), unfolder.lines)


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files in a folder, by name. Hidden files and links that lead out of it are left out."""
    if not folder.is_dir():
        return []
    return sorted(
        file
        for file in folder.iterdir()
        if file.suffix.lower() in SUFFIXES
        and not file.name.startswith(".")
        and file.is_file()
        and file.resolve().is_relative_to(folder.resolve())
    )


def name_of(file: Path) -> str:
    return unicodedata.normalize("NFC", file.stem).lower()


def named(folder: Path, name: str) -> list[Path]:
    """`name.yaml`, and every file in the folder `name`: a long file may be split."""
    return [file for file in yaml_files(folder) if name_of(file) == name] + yaml_files(folder / name)


def dump(data: Any) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


def _plainly(line: str) -> str | None:
    """The commonest slips, for which the parser's own words mean nothing to a player."""
    if line.lstrip(" ").startswith("\t"):
        return "indent with spaces, not tabs"
    if line.startswith("```"):
        return "remove the ``` lines around it"
    if line.count(": ") > 1 and "{" not in line:
        return "put quotes around text that has a colon in it"
    return None


def _decode(raw: bytes, file: Path) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in raw[:200]:
        encodings = ["utf-16-le" if raw[1:200:2].count(0) > raw[0:200:2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp949"]
    for encoding in encodings:
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise DataError(Problem(file, 1, "is not text in UTF-8, UTF-16 or CP949: save it as UTF-8"))


def _limit_depth(source: str, file: Path) -> None:
    """The composer recurses in C, so depth is measured on the flat event stream first."""
    depth = 0
    for event in yaml.parse(source, Loader=_Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise DataError(Problem(file, line, f"is nested deeper than {MAX_DEPTH} levels"))


class _Unfolder:
    def __init__(self, file: Path, source: str) -> None:
        self.file = file
        self.source = source
        self.lines: dict[Where, int] = {}
        self.count = 0

    def refuse(self, node: yaml.Node, message: str) -> DataError:
        return DataError(Problem(self.file, node.start_mark.line + 1, message))

    def is_cut_short(self, node: yaml.ScalarNode) -> bool:
        """YAML reads `Player #1 starts` as `Player`."""
        after = self.source[node.end_mark.index + 2 :][:1]
        return not node.style and after.isdecimal() and any(map(str.isalpha, node.value))

    def unfold(self, node: yaml.Node, where: Where, depth: int = 0) -> Any:
        self.count += 1
        if self.count > MAX_NODES or depth > MAX_DEPTH:
            raise self.refuse(node, f"holds over {MAX_NODES} values or {MAX_DEPTH} levels once aliases are written out")
        if "python" in node.tag or node.tag.startswith("!"):
            raise self.refuse(node, f"uses the tag '{node.tag}', and tags are not allowed")
        self.lines.setdefault(where, node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode):
            if self.source.startswith(" #", node.end_mark.index) and self.is_cut_short(node):
                raise self.refuse(node, "a '#' starts a comment: put quotes around text that has one in it")
            return None if node.tag == _NULL else node.value
        if isinstance(node, yaml.SequenceNode):
            return [self.unfold(item, (*where, index), depth + 1) for index, item in enumerate(node.value)]
        inherited: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, value in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise self.refuse(key_node, "a key must be plain text (put quotes around text that starts with '{')")
            if key_node.tag == _MERGE and isinstance(value, yaml.MappingNode):
                inherited |= self.unfold(value, where, depth + 1)
                continue
            key = key_node.value.lower()
            if key in own:
                raise self.refuse(key_node, f"the key '{key}' is repeated (first on line {self.lines[(*where, key)]})")
            self.lines[(*where, key)] = key_node.start_mark.line + 1
            own[key] = self.unfold(value, (*where, key), depth + 1)
        return inherited | own
