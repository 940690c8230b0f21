"""Files as people save them, and the limits past which they are refused."""

import unicodedata

import pytest

from tutor.rules.errors import DataError
from tutor.rules.reader import MAX_BYTES, read, yaml_files

SOURCE = "name: 골목\nReading: no\nswitch: on\ntime: 1:30\ncount: '3'\nnothing:\n"
MEANT = {"name": "골목", "reading": "no", "switch": "on", "time": "1:30", "count": "3", "nothing": None}


def problem_in(tmp_path, content):
    file = tmp_path / "file.yaml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(DataError) as caught:
        read(file)
    return caught.value.problems[0]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949"])
def test_every_encoding_reads_the_same(tmp_path, encoding, newline):
    file = tmp_path / "내 폴더" / "상황.yml"
    file.parent.mkdir()
    file.write_bytes(SOURCE.replace("\n", newline).encode(encoding))
    assert read(file).data == MEANT


def test_decomposed_hangul_is_composed(tmp_path):
    (file := tmp_path / "a.yaml").write_text(unicodedata.normalize("NFD", SOURCE), encoding="utf-8")
    assert read(file).data == MEANT


def test_a_comment_and_a_quoted_number_sign_are_told_apart(tmp_path):
    source = "a: 'Seat #1'\nb: 5 #10 before\nc: Seat # 1 of them\n#2\nd: Seat#1\n"
    (file := tmp_path / "a.yaml").write_text(source)
    assert read(file).data == {"a": "Seat #1", "b": "5", "c": "Seat", "d": "Seat#1"}


def test_a_repeated_key_is_an_error_that_names_both_lines(tmp_path):
    problem = problem_in(tmp_path, "a: 1\nb: 2\nA: 3\n")
    assert problem.line == 3
    assert "repeated (first on line 1)" in str(problem.cause)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("a: [1, 2\nb: 3", "not valid YAML"),
        ("a: " + "[" * 100_000, "nest"),
        ("a:\n\tb: 1", "spaces, not tabs"),
        ("title: Batman: the game", "put quotes around"),
        ("가: 나\ntext: 플레이어 #1 먼저", "'#' starts a comment"),
        ("a: &a [*a]", "aliases"),
        ("a: !!python/object/apply:os.getcwd []", "tags are not allowed"),
        (b"a: \xff\xfe\xfd\x81", "not text"),
        (b"a: \x01", "control characters"),
        ("#" * (MAX_BYTES + 1), "larger than"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_read_says_why(tmp_path, content, cause):
    assert cause in str(problem_in(tmp_path, content).cause)


def test_aliases_that_multiply_are_refused(tmp_path):
    levels = [f"n{level}: &n{level} [{', '.join([f'*n{level - 1}'] * 9)}]" for level in range(1, 12)]
    assert "aliases" in str(problem_in(tmp_path, "\n".join(["n0: &n0 x", *levels])).cause)


def test_a_link_out_of_the_folder_is_not_read(tmp_path):
    (folder := tmp_path / "game").mkdir()
    (tmp_path / "outside.yaml").write_text("a: 1")
    (folder / "inside.YML").write_text("a: 1")
    (folder / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    assert [file.name for file in yaml_files(folder)] == ["inside.YML"]


def test_spaces_pasted_from_a_web_page_are_spaces(tmp_path):
    (file := tmp_path / "a.yaml").write_text(SOURCE.replace(" ", "\u00a0"), encoding="utf-8")
    assert read(file).data == MEANT
