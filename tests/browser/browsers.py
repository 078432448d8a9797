"""Find the browsers, or get them: python -m tests.browser.browsers"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SETTING = "LUCIE_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


def executable():
    """The Chromium named in the setting, or on the PATH."""
    return os.environ.get(SETTING) or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=executable(), args=_QUIET)


def firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def program(name):
    """On the PATH, or where `install` has put it."""
    return shutil.which(name) or shutil.which(name, path=Path(sys.prefix) / name / "bin")


def mini_browser():
    folders = ("lib/*/webkit2gtk-4.*", "lib*/webkit2gtk-4.*")
    return next(str(found) for at in folders for found in Path("/usr").glob(f"{at}/MiniBrowser"))


def install():
    packages = [
        *([] if executable() else ["chromium", "fonts-dejavu-core"]),
        *([] if firefox() else ["firefox-esr"]),
        *([] if shutil.which("WebKitWebDriver") else ["webkit2gtk-driver"]),
        *([] if shutil.which("Xvfb") else ["xvfb", "xauth"]),
    ]
    if packages and hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(
            ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages],
            env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
            check=True,
        )
    elif packages:
        sys.exit(f"The browser tests need these, as Debian names them: {' '.join(packages)}")
    for name in ("geckodriver", "actionlint"):
        if not program(name):
            if not shutil.which("micromamba"):
                sys.exit(f"The tests need {name} on the PATH, or micromamba to fetch it.")
            place = ["-p", Path(sys.prefix) / name, "-c", "conda-forge"]
            subprocess.run(["micromamba", "create", "-qy", *place, name], check=True)


if __name__ == "__main__":
    install()
