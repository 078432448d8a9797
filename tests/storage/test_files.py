import errno
import os
import stat

import pytest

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
