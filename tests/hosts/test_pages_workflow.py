import subprocess

from tests.browser.site import ROOT
from tests.hosts import programs


def test_the_pages_workflow_passes_actionlint():
    subprocess.run([programs.program("actionlint"), ROOT / "docs" / "pages.yml"], check=True)
