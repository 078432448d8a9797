"""The whole product in one cell."""

from __future__ import annotations

from typing import Any

from ..app.starting import start_trainer
from ..formats.file_names import FilePath
from ..model.errors import LucieError, cause_of
from ..training.history.history import folder_named
from ..training.history.other_files import IN_HAND
from .shell import Shell


class Trainer(Shell):
    """A learner's home: Today, Play, Practice and Progress. All of it is kept in `folder`.

    >>> trainer = lucie.Trainer("my-lucie")
    """

    def __init__(self, folder: FilePath = "my-lucie", **widget_options: Any) -> None:
        path = folder_named(folder)
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise LucieError(f"the folder {folder} could not be made: {cause_of(error)}") from None
        super().__init__(
            lambda session, _: start_trainer(session), (), path / IN_HAND, widget_options
        )
