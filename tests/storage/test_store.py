import pytest

from lucie_widget.storage.store import FolderStore, MemoryStore


@pytest.fixture(params=["memory", "folder"])
def store(request, tmp_path):
    return MemoryStore() if request.param == "memory" else FolderStore(tmp_path)


def test_a_write_needs_the_data_to_be_as_expected(store):
    assert (store.read("a"), store.write("a", b"one", None)) == (None, True)
    assert not store.write("a", b"two", None)
    assert not store.write("a", b"two", b"other")
    assert (store.write("a", b"\xff", b"one"), store.read("a")) == (True, b"\xff")
    assert (store.write("a", None, b"\xff"), store.names()) == (True, [])


def test_appending_starts_or_extends(store):
    for name, data in [("log", b"1"), ("a", b"x"), ("log", b"2")]:
        store.append(name, data)
    assert (store.read("log"), store.names()) == (b"12", ["a", "log"])
