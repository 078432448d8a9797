"""Run tests on the oldest and the newest supported Python: python -m tests.hosts.pythons PATHS…"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
_UV = [sys.executable, "-m", "uv"]
_TOOLS = ["gymnasium", "hypothesis", "nbformat", "numpy", "pandas", "pysol-cards", "pytest"]
# Of the long tests, only seeds and processes can differ from one Python to the next.
_CHOSEN = "not thorough or test_promises or test_races"


def supported():
    return re.findall(r"Python :: (3\.\d+)", (ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def interpreter(version):
    """One that is installed, else conda-forge's if micromamba is at hand, else uv's download."""
    find = [*_UV, "python", "find", "--no-project", "--system", version]
    if found := subprocess.run(find, capture_output=True, text=True).stdout.strip():
        return found
    if shutil.which("micromamba"):
        prefix = ROOT / f".venv-conda-{version}"
        create = ["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge"]
        subprocess.run([*create, f"python={version}"], check=True)
        return prefix / "bin" / "python"
    subprocess.run([*_UV, "python", "install", "--no-bin", version], check=True)
    return subprocess.run(find, capture_output=True, text=True, check=True).stdout.strip()


def python_of(version):
    return ROOT / f".venv-{version}" / "bin" / "python"


def install(version):
    python = python_of(version)
    if not python.exists():
        create = [interpreter(version), "-m", "venv", "--without-pip"]
        subprocess.run([*create, python.parents[1]], check=True)
    pip = [*_UV, "pip", "install", "--quiet", "--python", python]
    subprocess.run([*pip, "-e", ROOT, *_TOOLS], check=True)
    subprocess.run([python, "--version"], check=True)


def start(version, paths):
    options = ["-q", "-p", "no:cacheprovider", "-k", _CHOSEN]
    command = [python_of(version), "-m", "pytest", *options, *paths]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


if __name__ == "__main__":
    oldest, *_, newest = supported()
    for version in (oldest, newest):
        install(version)
    runs = [start(version, sys.argv[1:]) for version in (oldest, newest)]
    for run in runs:
        print(run.communicate()[0])
    sys.exit(any(run.returncode for run in runs))
