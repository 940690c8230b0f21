#!/usr/bin/env python3
"""Set up Tabletop Tutor if need be, and start it.

python3 start.py              open the tutor in the browser
python3 start.py notebooks    open the notebooks in JupyterLab
python3 start.py test         run every test
python3 start.py bench        measure the speed
python3 start.py WORDS...     run `tutor WORDS...`
"""

from __future__ import annotations

import hashlib
import locale
import os
import re
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOG = VENV / "install.log"
LEAST_PYTHON = (3, 11)


class SetupFailed(Exception):
    pass


def said(english: str, korean: str) -> str:
    """In the system's language: nothing is installed yet that could read the user's own choice."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    system = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return korean if re.match(r"ko(rean|[_.:]|$)", system.lower()) else english


def tell(words: str, end: str = "\n") -> None:
    """Progress goes to stderr, so that `start.py rules batman --json` prints only JSON."""
    print(words, end=end, file=sys.stderr, flush=True)


def stamp(extra: str) -> Path:
    """A file that exists only after this very install has finished. Moving the folder changes it too."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()[:16]
    return VENV / f"installed-{extra or 'app'}-{wanted}"


def step(doing: str, command: list[str], advice: str) -> None:
    tell(doing, end=" ")
    with LOG.open("wb") as log:
        process = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        try:
            ticks = 0
            while process.poll() is None:
                time.sleep(0.1)
                ticks += 1
                if ticks % 20 == 0:
                    tell(".", end="")
        finally:
            process.terminate()
            process.wait()
    if process.returncode:
        last = LOG.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-12:]
        whole = said(f"The whole log is in {LOG}", f"전체 기록: {LOG}")
        raise SetupFailed("\n".join([said("failed:", "실패했습니다:"), "", *last, "", advice, whole]))
    tell(said(" done.", " 끝났습니다."))


def has_pip() -> bool:
    try:
        return subprocess.run([str(PYTHON), "-m", "pip", "--version"], capture_output=True).returncode == 0
    except OSError:
        return False


def compile_sources() -> None:
    """pip does so for all but an editable install. Where Python keeps no bytecode, each start would do it again."""
    subprocess.run([str(PYTHON), "-m", "compileall", "-qq", "tutor"], cwd=ROOT, stdout=subprocess.DEVNULL)


def install(extra: str) -> None:
    if stamp(extra).exists() and PYTHON.exists():
        return
    VENV.mkdir(exist_ok=True)
    if not has_pip():
        # Half made, or made by a Python that has since gone. --clear would delete the open log.
        for old in [*VENV.glob("installed-*"), *PYTHON.parent.glob("python*")]:
            old.unlink()
        advice = said(
            "On Debian or Ubuntu, install the package python3-venv. Then run this again.",
            "Debian이나 Ubuntu라면 python3-venv 패키지를 설치한 뒤 다시 실행하세요.",
        )
        doing = said("Making a private Python environment in .venv", ".venv 폴더에 전용 파이썬 환경을 만듭니다")
        step(doing, [sys.executable, "-m", "venv", str(VENV)], advice)
        doing = said("Checking its installer", "설치 도구를 확인합니다")
        step(doing, [str(PYTHON), "-m", "ensurepip", "--upgrade"], advice)
    what = said("the test tools", "테스트 도구") if extra else "Tabletop Tutor"
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-e", f".[{extra}]" if extra else "."]
    advice = said(
        "Check the internet connection and the free disk space, then run this again.",
        "인터넷 연결과 디스크의 남은 공간을 확인한 뒤 다시 실행하세요.",
    )
    doing = said(
        f"Downloading and installing {what}. This happens once, and takes a few minutes",
        f"{what}를 내려받아 설치합니다. 처음 한 번만 하며 몇 분 걸립니다",
    )
    step(doing, pip, advice)
    compile_sources()
    stamp(extra).touch()
    stamp("").touch()


def command_for(words: list[str]) -> list[str]:
    if words[:1] == ["test"]:
        # A notebook's cells must run in order, so a file stays with one worker. The slow browser files start early.
        workers = ["-n", "auto", "--maxprocesses", "4", "--dist", "loadfile", "--no-loadscope-reorder"]
        return ["-m", "pytest", "--nbval", *workers, *words[1:]]
    if words[:1] == ["bench"]:
        return ["-m", "bench", *words[1:]]
    return ["-m", "tutor", *words]


def main(words: list[str]) -> int:
    if sys.version_info < LEAST_PYTHON:
        version = sys.version.split()[0]
        tell(
            said(
                f"Tabletop Tutor needs Python 3.11 or later, and this is {version}: see python.org.",
                f"파이썬 3.11 이상이 필요합니다(지금 버전: {version}). python.org에서 내려받으세요.",
            )
        )
        return 1
    developing = words[:1] in (["test"], ["bench"])
    try:
        install("test" if developing else "")
    except (SetupFailed, OSError) as error:
        tell(f" {error}")
        return 1
    except KeyboardInterrupt:
        tell(
            said(
                "\nThe install was interrupted. Run this again to finish it.",
                "\n설치가 중단됐습니다. 다시 실행하면 이어서 설치합니다.",
            )
        )
        return 130
    if developing:
        os.chdir(ROOT)
        compile_sources()
    # Notebooks and Jupyter's own programs must find this environment first.
    os.environ["PATH"] = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    command = [str(PYTHON), *command_for(words)]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no true exec. Ctrl+C reaches the child too, so wait for it to tidy up.
    child = subprocess.Popen(command)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
