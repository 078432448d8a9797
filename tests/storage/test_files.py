import errno
import os
import stat
import time
from pathlib import Path

import pytest

from lucie_widget.storage import files
from lucie_widget.storage.files import write_atomically


def test_text_is_written_as_utf_8_with_its_own_line_ends(tmp_path):
    write_atomically(tmp_path / "game", "9♠\n")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == ["9♠\n".encode()]


def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.write_text("old")
    target.chmod(0o640)
    link.symlink_to(target)
    write_atomically(link, "new")
    assert link.is_symlink()
    assert (target.read_text(), stat.S_IMODE(target.stat().st_mode)) == ("new", 0o640)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "game").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left on device: .*game"):
        write_atomically(tmp_path / "game", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_missing_folder_is_reported_by_the_name_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.lucie"):
        write_atomically(tmp_path / "nowhere" / "game.lucie", "text")


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, "text")
        assert reader.read() == b"text"


@pytest.mark.parametrize("step", ["open", "replace"])
@pytest.mark.parametrize(("refusals", "kept"), [(3, "new"), (99, "old")])
def test_windows_waits_a_moment_for_a_held_file(tmp_path, monkeypatch, step, refusals, kept):
    (game := tmp_path / "game").write_text("old")
    real, pauses = getattr(Path, step), []

    def held(path, argument):
        if game in (path, argument) and len(pauses) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, argument)

    with monkeypatch.context() as patch:
        patch.setattr(files, "_IS_WINDOWS", True)
        patch.setattr(time, "sleep", pauses.append)
        patch.setattr(Path, step, held)
        if kept == "old":
            with pytest.raises(PermissionError, match="game"):
                write_atomically(game, "new")
        else:
            write_atomically(game, "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == [kept]
    assert 0 < sum(pauses) < 2


def test_only_stale_temporary_files_are_cleared(tmp_path):
    hours = {f".lucie-{'a' * 16}.tmp": 25, f".lucie-{'b' * 16}.tmp": 1, ".lucie-mine.tmp": 25}
    for name, age in hours.items():
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - age * 3600,) * 2)
    write_atomically(tmp_path / "game", "text")
    assert {path.name for path in tmp_path.iterdir()} == {"game", *list(hours)[1:]}


def test_a_folder_is_not_listed_on_every_write(tmp_path, monkeypatch):
    listed = []
    monkeypatch.setattr(Path, "iterdir", lambda folder: listed.append(folder) or [])
    for name in "abc":
        write_atomically(tmp_path / name, "text")
    assert len(listed) == 1
