import gc

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """One process takes a whole file, or the whole course, so that each lesson runs once."""
    for item in items if config.pluginmanager.has_plugin("xdist") else ():
        folder = item.path.parent.name
        group = folder if folder == "course" else f"{folder}/{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_collection_finish():
    """Searches make many small objects, and each sweep would walk all that the tests import."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _no_fault_is_logged(caplog):
    """A board survives a fault and logs it. A test that causes one on purpose clears the log."""
    yield
    assert [log for log in caplog.get_records("call") if log.name.startswith("lucie_widget")] == []
