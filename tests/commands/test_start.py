"""start.py, on a stand-in project whose install needs no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

BACKEND = """
import pathlib, zipfile

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    if pathlib.Path("broken").exists():
        raise SystemExit("the disk is full")
    with zipfile.ZipFile(f"{wheel_directory}/t-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tutor.py", "import sys; print('ran', *sys.argv[1:])")
        wheel.writestr("t-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: t\\nVersion: 1\\n")
        wheel.writestr("t-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr("t-1.dist-info/RECORD", "")
    return "t-1-py3-none-any.whl"
"""
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'


def test_a_failed_install_is_mended_by_running_again_and_a_finished_one_is_not_repeated(tmp_path):
    (root := tmp_path / "내 폴더").mkdir()
    shutil.copy(Path(__file__).parents[2] / "start.py", root)
    (root / "backend.py").write_text(BACKEND)
    (root / "pyproject.toml").write_text(PROJECT)
    (root / "broken").touch()

    def start(language="en"):
        command = [sys.executable, root / "start.py", "rules", "batman"]
        environment = os.environ | {"PIP_NO_INDEX": "1", "LANGUAGE": language, "PYTHONIOENCODING": "utf-8"}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")

    failed = start()
    assert failed.returncode == 1 and "run this again" in failed.stderr and "Traceback" not in failed.stderr
    (root / "broken").unlink()
    assert start().stdout == "ran rules batman\n"
    assert start().stderr == ""
    (root / "pyproject.toml").write_text(PROJECT + "# changed\n")
    assert "installing" in start().stderr
    (root / "pyproject.toml").write_text(PROJECT + "# changed again\n")
    assert "내려받아 설치합니다" in start("ko_KR").stderr
