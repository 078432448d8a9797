"""Firefox and WebKit under Selenium, kept off every network but the loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.hosts import programs

_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


@contextmanager
def driver_for(name):
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    with ExitStack() as stack:
        # The proxy for everything else is a port of our own, on which nothing listens.
        dead_end = stack.enter_context(socket.socket())
        dead_end.bind(("127.0.0.1", 0))
        port = dead_end.getsockname()[1]
        driver = (
            _firefox(port) if name == "firefox" else _webkit(port, stack.enter_context(_screen()))
        )
        stack.callback(driver.quit)
        driver.set_window_size(1400, 1100)
        yield driver


def _firefox(proxy):
    options = webdriver.FirefoxOptions()
    options.binary_location = programs.firefox()
    options.add_argument("-headless")
    settings = {"network.proxy.type": 1, **_QUIET_FIREFOX}
    for scheme in ("http", "ssl"):
        settings |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": proxy}
    for setting in settings.items():
        options.set_preference(*setting)
    return webdriver.Firefox(options, FirefoxService(programs.program("geckodriver")))


def _webkit(proxy, display):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = programs.mini_browser()
    for argument in (
        "--automation",
        f"--proxy=http://127.0.0.1:{proxy}",
        "--ignore-host=127.0.0.1",
    ):
        options.add_argument(argument)
    environment = os.environ | {"DISPLAY": display}
    return webdriver.WebKitGTK(
        options, WebKitService(shutil.which("WebKitWebDriver"), env=environment)
    )


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
