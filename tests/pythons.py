"""Run tests on the oldest and the newest supported Python: python -m tests.pythons PATHS…"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
_UV = [sys.executable, "-m", "uv", "python"]


def supported():
    return re.findall(r"Python :: (3\.\d+)", (ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def interpreter(version):
    """One that is installed, else conda-forge's if micromamba is at hand, else uv's download."""
    find = [*_UV, "find", "--no-project", "--system", version]
    if found := subprocess.run(find, capture_output=True, text=True).stdout.strip():
        return found
    if shutil.which("micromamba"):
        prefix = ROOT / f".venv-conda-{version}"
        create = ["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge"]
        subprocess.run([*create, f"python={version}"], check=True)
        return prefix / "bin" / "python"
    subprocess.run([*_UV, "install", "--no-bin", version], check=True)
    return subprocess.run(find, capture_output=True, text=True, check=True).stdout.strip()


def run(version, paths):
    python = ROOT / f".venv-{version}" / "bin" / "python"
    if not python.exists():
        subprocess.run([interpreter(version), "-m", "venv", python.parents[1]], check=True)
    install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, "-e", ROOT, "pytest", "hypothesis", "pysol-cards"], check=True)
    subprocess.run([python, "--version"], check=True)
    return subprocess.run([python, "-m", "pytest", "-q", *paths], cwd=ROOT).returncode


if __name__ == "__main__":
    oldest, *_, newest = supported()
    sys.exit(run(oldest, sys.argv[1:]) or run(newest, sys.argv[1:]))
