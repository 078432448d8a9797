"""Progress: the figures, past games, and taking the history to another device."""

from __future__ import annotations

import math

from ...analysis.work import Budget, Work
from ...coach.wording import counted
from ...formats.record.records import loads
from ...model.errors import LucieError, cause_of
from ...storage.saver import save_all
from ...training.history import transfer
from ...training.history.other_files import IN_HAND
from ...training.history.outcomes import as_played, identity
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Common, ProgressView
from .figures import figures, past
from .tab import TabHost, TabScreen, on_tab

_GAMES_A_PAGE = 20


class ProgressTab(TabScreen):
    way_back = "Back to Progress"

    def __init__(self, home: TabHost) -> None:
        super().__init__(home)
        self._upload = ""
        self.on(messages.Train, self.train, refuse_if_stale=False)
        self.on(messages.Revisit, self._revisit, refuse_if_stale=False)
        self.on(messages.Export, self._export, refuse_if_stale=False)
        self.on(messages.Merge, self._merge, refuse_if_stale=False)

    def variants(self) -> dict[str, str]:
        """House rules that have been played are listed too."""
        named = super().variants()
        played = {game.variant for game in self.learner.ledger.played.values()}
        return named | {name: name for name in sorted(played - named.keys())}

    def view(self, common: Common) -> ProgressView:
        ledger, picker = self.learner.ledger, self.picker()
        games = ledger.games(picker["variant"])
        pages = math.ceil(len(games) / _GAMES_A_PAGE)
        page = min(self.page, max(0, pages - 1))
        shown = games[::-1][page * _GAMES_A_PAGE :][:_GAMES_A_PAGE]
        return {
            **on_tab(common, self.home, "progress"),
            **picker,
            "mode": "progress",
            "figures": figures(ledger, games, picker["variant"], self.learner.today),
            "games": [past(ledger, game, self.learner.today) for game in shown],
            "page": page,
            "pages": pages,
            "question": self.leaving_question(),
        }

    def _revisit(self, message: messages.Revisit) -> None:
        known = self.learner.ledger.counted(message.past)
        if known is None:
            raise LucieError("that game is not in the history")
        if not message.resume:
            self.review(known)
        elif message.past == identity(self.home.current.game):
            self.home.turn_to("play")
        else:
            self.home.play(as_played(self.learner.journal.record(known.last.record)))

    def _export(self, _: messages.Export) -> None:
        save_all()
        request, name = self.stage.message_id, f"lucie-history-{self.learner.today}.jsonl"

        def give(text: str) -> None:
            self.stage.host.deliver(
                {"to": request, "name": name, "mime": "text/plain", "text": text}
            )
            self.stage.redraw()

        task = Task.of(transfer.exporting(self.learner.journal))
        self.jobs.start("export", task, give, "Gathering your history…")

    def _merge(self, message: messages.Merge) -> None:
        self._upload = ("" if message.isFirst else self._upload) + message.text
        if not message.isLast and len(self._upload) <= transfer.MAX_BYTES:
            return
        data, self._upload = self._upload.encode(errors="replace"), ""

        files: dict[str, str] = {}

        def merging(_: Budget) -> Work[int]:
            items = yield from transfer.reading(data, "that file")
            files.update((name, text) for name, text in items if isinstance(name, str))
            try:
                return (yield from transfer.merging(self.learner.journal, items))
            except OSError as error:
                raise LucieError(f"the merge stopped ({cause_of(error)}); try again") from None

        def merged(count: int) -> None:
            with self.stage.batch():
                self.learner.write()
                current = self.home.current
                if IN_HAND in files and not current.is_under_way:
                    current.take(loads(files[IN_HAND]))
                current.catch_up()
                others = f", and {counted(len(files), 'other file')}" if files else ""
                self.stage.notice = f"Merged: {counted(count, 'new game')}{others}."

        self.jobs.start("merge", Task(merging, math.inf), merged, "Merging…", at_once=True)
