"""YAML files as people save them, read into plain data that remembers its line numbers."""

from __future__ import annotations

import json
import sys
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from tutor.base import prose
from tutor.base.collector import collector_paused
from tutor.base.decoding import decoded
from tutor.base.errors import DataError, Problem, TutorError, system_cause
from tutor.base.paths import head_of, shipped
from tutor.base.text import Text, joined
from tutor.base.yaml_advice import advice_on, quote_start

MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_NODES = 200_000  # counted with every alias written out
MAX_LETTERS = 4_000_000  # likewise
SUFFIXES = (".yaml", ".yml")

Where = tuple[str | int, ...]
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULL = "tag:yaml.org,2002:null"
_NOT_YAML = Text("is not valid YAML", "올바른 YAML이 아닙니다")
_MERGE = "tag:yaml.org,2002:merge"
_SHIPPED = shipped("data")
_TOO_DEEP = Text(f"is nested deeper than {MAX_DEPTH} levels", f"{MAX_DEPTH}단계보다 깊이 중첩되어 있습니다")
_TOO_MUCH = Text(
    f"holds over {MAX_NODES:,} values, {MAX_LETTERS:,} letters or {MAX_DEPTH} levels once aliases are written out",
    f"별칭을 풀어 쓰면 값 {MAX_NODES:,}개, {MAX_LETTERS:,}자, {MAX_DEPTH}단계 중 하나를 넘습니다",
)


@dataclass(frozen=True)
class Document:
    """Scalars stay text (so `no` is not False) and keys are in lower case. Pydantic converts them later."""

    file: Path
    data: Any
    lines: dict[Where, int]
    root: Where = ()
    doubts: tuple[Problem, ...] = ()  # where it may not say what its writer meant; it opens all the same
    blanks: frozenset[Where] = frozenset()  # the keys with nothing after them, not even `null`
    source: str = ""

    def at(self, *where: str | int) -> Document:
        data = self.data
        for key in where:
            data = data.get(key) if isinstance(data, dict) else data[key] if isinstance(data, list) else None  # type: ignore[index]
        return replace(self, data=data, root=self.root + where)

    def problem(self, cause: Text | TutorError, *where: str | int) -> Problem:
        found = self.root
        while found and found not in self.lines:
            found = found[:-1]
        for key in where:
            if (*found, key) in self.lines:
                found = (*found, key)
        return Problem(self.file, self.lines.get(found, 1), cause.text if isinstance(cause, TutorError) else cause)


def content_of(file: Path) -> bytes:
    try:
        return head_of(file, MAX_BYTES)
    except OSError as error:
        raise _unreadable(file, error) from None


def read(file: Path) -> Document:
    raw = content_of(file)
    if not raw and file.is_relative_to(_SHIPPED):  # a site's: YAML is slow to parse in a browser
        data, blanks = json.loads(file.with_name(f"{file.name}.json").read_bytes())
        return Document(file, data, {}, blanks=frozenset(map(tuple, blanks)))
    return from_bytes(raw, file)


def _unreadable(path: Path, error: OSError) -> DataError:
    return DataError(Problem(path, 1, joined([Text("cannot be read", "읽을 수 없습니다"), system_cause(error)], ": ")))


def parsed_beforehand(file: Path) -> bytes:
    """For `read` to take from `NAME.yaml.json`, where a shipped file has been left empty."""
    document = read(file)
    return json.dumps([document.data, sorted(document.blanks, key=str)], ensure_ascii=False).encode()


def from_bytes(raw: bytes, file: Path) -> Document:
    if len(raw) > MAX_BYTES:
        most = MAX_BYTES // 1_000_000
        raise DataError(Problem(file, 1, Text(f"is larger than the limit of {most} MB", f"한도인 {most}MB보다 큽니다")))
    try:
        source = raw.decode() if file.is_relative_to(_SHIPPED) else decoded(raw)
    except TutorError as error:
        raise DataError(Problem(file, 1, error.text)) from None
    return parse(source, file)


@collector_paused()  # a file's nodes are many, and soon freed
def parse(source: str, file: Path) -> Document:
    source = unicodedata.normalize("NFC", source).replace("\u00a0", " ")  # web pages paste in no-break spaces
    try:
        plainly_safe = "&" not in source and file.is_relative_to(_SHIPPED)  # it has no anchor, and so no alias
        aliases = set() if plainly_safe else _within_limits(source, file)
        node = composed(source)
    except yaml.MarkedYAMLError as error:
        line, advice = advice_on(error, source)
        if "nesting" in str(error.problem):  # the parser has a limit of its own
            raise DataError(Problem(file, line, _TOO_DEEP)) from None
        raise DataError(Problem(file, line, joined([_NOT_YAML, advice], ": "))) from None
    except yaml.YAMLError:
        raise DataError(
            Problem(
                file,
                1,
                Text("is not a text file: it holds control characters", "제어 문자가 들어 있어 텍스트 파일이 아닙니다"),
            )
        ) from None
    if node is None:
        raise DataError(Problem(file, 1, Text("is empty", "비어 있습니다")))
    unfolder = _Unfolder(file, source, aliases)
    data = unfolder.unfold(node, ())
    doubts = tuple(Problem(file, line, cause) for line, cause in sorted(unfolder.doubts.items()))
    return Document(file, data, unfolder.lines, (), doubts, frozenset(unfolder.blanks), source)


def composed(source: str) -> yaml.Node | None:
    node: yaml.Node | None = yaml.compose(source, Loader=_Loader)
    return node


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files in a folder, by name. Hidden files and links that lead out of it are left out."""
    try:
        files = list(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        raise _unreadable(folder, error) from None
    return sorted(
        file
        for file in files
        if file.suffix.lower() in SUFFIXES
        and not file.name.startswith(".")
        and file.is_file()
        and (not file.is_symlink() or file.resolve().is_relative_to(folder.resolve()))
    )


def name_of(file: Path) -> str:
    return unicodedata.normalize("NFC", file.stem).lower()


def named(folder: Path, name: str) -> list[Path]:
    """`name.yaml`, and every file in the folder `name`: a long file may be split."""
    return [file for file in yaml_files(folder) if name_of(file) == name] + yaml_files(folder / name)


def dump(data: Any) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


def _within_limits(source: str, file: Path) -> set[str]:
    """Measured on the flat event stream, which can stop early and does not recurse. Returns the anchors in use."""
    values = letters = 0
    opened: list[tuple[str | None, int, int]] = []
    sizes: dict[str | None, tuple[int, int]] = {}
    aliases = set()
    for event in yaml.parse(source, Loader=_Loader):
        if isinstance(event, yaml.ScalarEvent):
            values, letters = values + 1, letters + len(event.value)
            sizes[event.anchor] = 1, len(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, letters))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, letters_before = opened.pop()
            sizes[anchor] = values - values_before, letters - letters_before
        elif isinstance(event, yaml.AliasEvent):
            aliases.add(str(event.anchor))
            more_values, more_letters = sizes.get(event.anchor, (1, 0))
            values, letters = values + more_values, letters + more_letters
        # Keys are counted here too, so the exact count of values is left to the unfolding.
        if len(opened) > MAX_DEPTH or values > 2 * MAX_NODES or letters > MAX_LETTERS:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise DataError(Problem(file, line, _TOO_DEEP if len(opened) > MAX_DEPTH else _TOO_MUCH))
    return aliases


class _Unfolder:
    def __init__(self, file: Path, source: str, aliases: set[str]) -> None:
        self.file = file
        self.source = source
        self.aliases = aliases
        self.lines: dict[Where, int] = {}
        self.doubts: dict[int, Text] = {}  # one to a line
        self.blanks: set[Where] = set()
        self.count = 0

    def refuse(self, node: yaml.Node, cause: Text) -> DataError:
        return DataError(Problem(self.file, node.start_mark.line + 1, cause))

    def is_cut_short(self, node: yaml.ScalarNode) -> bool:
        """YAML reads `Player #1 starts` as `Player`."""
        after = self.source[node.end_mark.index + 2 :][:1]
        return not node.style and after.isdecimal() and any(map(str.isalpha, node.value))

    def unfold(self, node: yaml.Node, where: Where, depth: int = 0, column: int = 0) -> Any:
        self.count += 1
        if self.count > MAX_NODES or depth > MAX_DEPTH:
            raise self.refuse(node, _TOO_MUCH)
        if "python" in node.tag or node.tag.startswith("!"):
            tag = node.tag[:40]
            cause = Text(f"uses the tag '{tag}', and tags are not allowed", f"'{tag}' 같은 태그는 쓸 수 없습니다")
            raise self.refuse(node, joined([cause, quote_start("!")], ": "))
        self.lines.setdefault(where, node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode):
            if self.source.startswith(" #", node.end_mark.index) and self.is_cut_short(node):
                raise self.refuse(
                    node,
                    Text(
                        "a '#' starts a comment: put quotes around text that has one in it",
                        "'#'부터는 주석입니다. '#'이 든 글은 따옴표로 감싸세요",
                    ),
                )
            if not node.style and prose.is_prose(where):
                self.doubts.update(prose.changed_words(self.source, node, column, self.aliases))
            if node.tag == _NULL and not node.value:
                self.blanks.add(where)
            return None if node.tag == _NULL else node.value
        if isinstance(node, yaml.SequenceNode):
            if prose.is_prose((*where, 0)):
                self.doubts.update(prose.parted_in_list(node))
            column = node.start_mark.column
            return [self.unfold(item, (*where, index), depth + 1, column) for index, item in enumerate(node.value)]
        return self.unfold_mapping(node, where, depth)

    def unfold_mapping(self, node: yaml.Node, where: Where, depth: int) -> dict[str, Any]:
        inherited: dict[str, Any] = {}
        own: dict[str, Any] = {}
        before: tuple[str, yaml.Node] | None = None
        for key_node, value in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise self.refuse(
                    key_node,
                    Text(
                        "a key must be plain text (put quotes around text that starts with '{')",
                        "키는 보통 글이어야 합니다('{'로 시작하는 글은 따옴표로 감싸세요)",
                    ),
                )
            if key_node.tag == _MERGE and isinstance(value, yaml.MappingNode):
                inherited |= self.unfold(value, where, depth + 1)
                continue
            key = sys.intern(key_node.value.lower())  # a few keys make up much of what a game keeps
            if key in own:
                first = self.lines[(*where, key)]
                raise self.refuse(
                    key_node,
                    Text(
                        f"the key '{key}' is repeated (first on line {first})",
                        f"'{key}' 키가 또 나옵니다(처음은 {first}번째 줄)",
                    ),
                )
            self.lines[(*where, key)] = key_node.start_mark.line + 1
            own[key] = self.unfold(value, (*where, key), depth + 1, key_node.start_mark.column)
            if own[key] is None and before and prose.is_prose((*where, before[0])):
                self.doubts.update(prose.parted_in_mapping(self.source, before[1], key_node, value))
            before = key, value
        return inherited | own
