"""Find what the other hosts' tests run, or get it: python -m tests.hosts.programs"""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.browser.browsers import apt_install, can_use_apt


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
        *([] if firefox() else ["firefox-esr"]),
        *([] if shutil.which("WebKitWebDriver") else ["webkit2gtk-driver"]),
        *([] if shutil.which("Xvfb") else ["xvfb", "xauth"]),
    ]
    if packages and can_use_apt():
        apt_install(packages)
    elif packages:
        sys.exit(f"The tests of other hosts need these, as Debian names them: {' '.join(packages)}")
    for name in ("geckodriver", "actionlint"):
        if not program(name):
            if not shutil.which("micromamba"):
                sys.exit(f"The tests need {name} on the PATH, or micromamba to fetch it.")
            place = ["-p", Path(sys.prefix) / name, "-c", "conda-forge"]
            subprocess.run(["micromamba", "create", "-qy", *place, name], check=True)


if __name__ == "__main__":
    install()
