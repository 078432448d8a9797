"""The session that an address asks for, and the address that a session is at."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import get_args

from ...app.host import Host, Scheduler
from ...app.protocol.trainer import TabName
from ...app.protocol.views import Update
from ...app.session import Session
from ...app.starting import start_replay, start_trainer
from ...app.study.open_study import OpenStudy
from ...app.study.opening import start_study
from ...app.trainer.home import TrainerHome
from ...formats.links import Linked, read_link
from ...formats.record.records import loads_all
from ...model.errors import LucieError, error_sentence
from ...model.game import Game
from ...storage.store import Store
from ...training.history.outcomes import digest, identity
from ...training.kept_games import DRAFTS
from ...training.puzzles.recent import RecentPuzzles
from ...training.studies.chapters import title_of
from .protocol import Address, Report, SiteStudy

# A teacher's own study, and the fragment that edits it.
OWN_STUDY = re.compile(r"study-([0-9]+(?:-[0-9]+)*)\.lucie")
_EDIT = re.compile(r"#edit=([0-9]+(?:-[0-9]+)*)")
_TABS: dict[str, TabName] = {f"#{tab}": tab for tab in get_args(TabName)}


class Visit:
    def __init__(
        self, report: Callable[[Report], None], scheduler: Scheduler, store: Store
    ) -> None:
        self._report = report
        self._host = Host(self._publish, lambda it: report({"delivery": it}), scheduler, store)
        self._session: Session | None = None
        self._home: TrainerHome | None = None
        self._study: OpenStudy | None = None
        self._opened = ""  # the fragment, unless it is the Trainer's
        self._sessions = 0
        self._is_following = False

    def receive(self, message: object) -> None:
        if self._session:
            # A page may be closed at any moment, so the write follows the answer at once.
            with self._session.batch(from_python=True):
                self._session.receive(message)

    def go(self, address: Address, study: SiteStudy | None) -> None:
        self._is_following = True
        try:
            self._arrive(address, study)
        except LucieError as error:
            self._close()
            self._report({"refusal": error_sentence(error)})
        finally:
            self._is_following = False

    def _arrive(self, address: Address, study: SiteStudy | None) -> None:
        fragment = "" if study else address["fragment"]
        linked, edited = read_link(fragment), _EDIT.fullmatch(fragment)
        deal = linked.games[0] if linked and linked.kind == "deal" else None
        opened = fragment if edited or (linked and not deal) else ""
        if not self._session or opened != self._opened:
            self._close()
            self._session, self._opened = Session(self._host, []), opened
            self._session.puzzles = RecentPuzzles(self._host.store)
            self._sessions += 1
        session = self._session
        with session.batch(from_python=True):
            if not session.screens:
                self._start(session, study, linked, edited[1] if edited else "")
            if self._home:
                self._turn(self._home, _TABS.get(fragment), deal)
            if self._study and address["chapter"] not in (0, self._study.number):
                with suppress(LucieError):  # the study has fewer chapters now
                    self._study.open(address["chapter"])
            wanted = address["screens"]
            pairs = zip(session.screens[1:], wanted, strict=False)
            kept = len([*takewhile(lambda pair: pair[0].address == pair[1], pairs)])
            session.return_to(session.screens[kept])
            with suppress(LucieError):  # its game has changed since
                for each in wanted[kept:]:
                    session.go.reopen(each)

    def _start(
        self, session: Session, study: SiteStudy | None, linked: Linked | None, edited: str
    ) -> None:
        if study:
            games = loads_all(study["text"])
            self._set_homework(session, games, title_of(games) or study["stem"], study["stem"])
        elif edited:
            self._study = start_study(session, [], autosave=f"study-{edited}.lucie")
        elif linked and linked.kind == "study":
            title = title_of(linked.games) or "Study"
            self._set_homework(session, linked.games, title, f"link {title}")
        elif linked and linked.kind == "game":
            session.keep_drafts(self._host.store, DRAFTS)
            start_replay(session, linked.games[0])
        else:
            self._home = start_trainer(session)

    def _set_homework(self, session: Session, games: list[Game], title: str, name: str) -> None:
        """Work is kept by the study's name, so that it outlasts a correction to one chapter."""
        self._study = start_study(
            session, games, title, f"work-{digest(name)}.lucie", hand_in=True, is_shared=True
        )

    @staticmethod
    def _turn(home: TrainerHome, tab: TabName | None, deal: Game | None) -> None:
        if deal and identity(deal) != identity(home.current.game):
            home.play(deal)
        elif (tab := "play" if deal else tab) and tab != home.tab:
            home.turn_to(tab)

    def _close(self) -> None:
        if self._session:
            self._session.close()
        self._session = self._home = self._study = None

    def _publish(self, update: Update) -> None:
        address: Address = {
            "fragment": f"#{self._home.tab}" if self._home else self._opened,
            "chapter": self._study.number if self._study else 0,
            "screens": [it.address for it in self._session.screens[1:]] if self._session else [],
        }
        self._report(
            {
                "shown": {
                    "update": update,
                    "address": address,
                    "visit": self._sessions,
                    "answersGo": self._is_following,
                }
            }
        )
