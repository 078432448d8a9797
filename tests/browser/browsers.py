"""Find a Chromium, or get one: python -m tests.browser.browsers"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.browser.table import CONTROL

SETTING = "LUCIE_CHROMIUM"
# Filling in pixels is over a third of a test's work, and none looks at them. A transparent page is
# still laid out and takes clicks.
SKIP_PAINTING = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html { opacity: 0 }");
    document.adoptedStyleSheets = [sheet];
}"""
# A test's page is gone before optimised WebAssembly would repay its compiling.
FOR_SHORT_VISITS = "--js-flags=--liftoff-only --single-threaded"
# The shell has no window to draw, and takes half the time.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


def executable():
    """The Chromium named in the setting, or on the PATH. With None, Playwright uses its own."""
    return os.environ.get(SETTING) or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright, *flags):
    playwright.selectors.register("control", CONTROL)
    return playwright.chromium.launch(executable_path=executable(), args=[*_QUIET, *flags])


def can_use_apt():
    return hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")


def apt_install(packages):
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(
        ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages],
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
        stdout=subprocess.DEVNULL,
        check=True,
    )


def install():
    """Root on Debian gets the system's, with the libraries that Playwright's own would lack."""
    if executable():
        return
    if can_use_apt() and "ID=debian" in Path("/etc/os-release").read_text():
        apt_install(["chromium-headless-shell", "fonts-dejavu-core"])
    elif subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit(f"The tests need Chromium or Chrome: install one, or name it in {SETTING}.")


if __name__ == "__main__":
    install()
