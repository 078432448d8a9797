"""What a board or a puzzle starts with, given what its code asks for and what its file holds."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from ..formats import words
from ..formats.record.rules import rules_text
from ..model.errors import LucieError, cause_of
from ..model.game import Game, adopt
from ..model.lock import locked
from ..model.tree import Node
from .autosave import Autosave
from .bookmark import Bookmark, bookmark_in
from .merging import Merge, Snapshot, digest, note_facts, snapshot
from .saved import PUZZLE, Saved, start_of
from .saver import Backups, save_all
from .store import Store

# How much the code has chosen: nothing, the rules, the start, or its moves and notes as well.
Asked = Literal["anything", "variant", "deal", "game", "puzzle"]

# Notes made on a board, which the code must not be given the credit for when it passes the game on.
_by_hand: set[tuple[str, str]] = set()


class Resumed(NamedTuple):
    game: Game
    autosave: Autosave
    notice: str = ""


def made_by_hand(node: Node) -> None:
    _by_hand.update(note_facts(node).items())


@locked
def resume(store: Store, name: str, game: Game, asked: Asked) -> Resumed:
    """Raises `LucieError`, and leaves the file alone, if it holds something unexpected."""
    save_all()
    return _Opening(store, name, game, asked).resumed()


class _Opening:
    def __init__(self, store: Store, name: str, game: Game, asked: Asked) -> None:
        self._store, self._name, self._game, self._asked = store, name, game, asked
        start = game.root.position
        self._rules = start.rules.name, rules_text(start.rules)
        chosen = str(start), start.redeals_left, start.merci_left, game.deal
        self._call = digest(self._rules, () if asked in ("anything", "variant") else chosen)

    def resumed(self) -> Resumed:
        data = self._store.read(self._name)
        if not data or not data.strip():
            return self._afresh()
        saved = Saved.read(data, self._name)
        if self._is_asked_for(saved.game):
            return self._continued(saved)
        held = words.name_of(saved.game)
        if self._asked != "puzzle" and self._was_begun_by_this_call(saved):
            notice = f"Resumed from {self._name}: {held}. For another game, choose New game."
            return Resumed(saved.game, self._keeping(saved.game, saved), notice)
        is_puzzle = self._asked == "puzzle" and "Goal" in saved.game.tags
        if is_puzzle or self._asked == "variant" or not saved.is_worth_keeping:
            return self._afresh(
                "The attempts at the earlier puzzle are" if is_puzzle else f"{held} is"
            )
        raise LucieError(
            f"{self._name} holds another game than the one asked for, and was left alone; "
            "choose another file name, or move that file"
        )

    def _is_asked_for(self, game: Game) -> bool:
        if self._asked in ("anything", "variant"):
            return self._asked == "anything" or game.rules == self._game.rules
        same_goal = self._asked != "puzzle" or game.tags.get("Goal") == self._game.tags["Goal"]
        return same_goal and start_of(game) == start_of(self._game)

    def _was_begun_by_this_call(self, saved: Saved) -> bool:
        """Whether New game led here from the game asked for."""
        if saved.bookmark and saved.bookmark.call:
            return saved.bookmark.call == self._call
        # With no bookmark to tell, the game asked for would be among the backups.
        for name, data in Backups(self._store, self._name):
            with suppress(LucieError):
                if not bookmark_in(data) and self._is_asked_for(Saved.read(data, name).game):
                    return True
        return False

    def _afresh(self, displaced: str = "") -> Resumed:
        switches = frozenset([PUZZLE] if self._asked == "puzzle" else [])
        bookmark = Bookmark(call=self._call, switches=switches, code=self._code({}, {}))
        autosave, place = Autosave(self._store, self._name, self._game, bookmark), ""
        try:
            place = autosave.make_way()
        except OSError as error:
            raise LucieError(f"{self._name} could not be set aside: {cause_of(error)}") from None
        autosave.changed()  # at once, so that a folder which takes no file shows before any move
        return Resumed(self._game, autosave, f"{displaced} now kept in {place}." if place else "")

    def _continued(self, saved: Saved) -> Resumed:
        if self._asked in ("anything", "variant"):
            return Resumed(saved.game, self._keeping(saved.game, saved))
        was = saved.bookmark.code if saved.bookmark else {}
        code = self._code(was, snapshot(saved.game))
        if self._asked != "deal":
            given, known = self._game.copy(), set(saved.game.root.walk())
            Merge(saved.game, given, was, deletes=False).run()
            if given.node not in known and given.node.line()[0] is saved.game.root:
                saved.game.goto(given.node)  # the code has added this step
        adopt(self._game, saved.game)
        return Resumed(self._game, self._keeping(self._game, saved, code))

    def _keeping(self, game: Game, saved: Saved, code: Snapshot | None = None) -> Autosave:
        # Boards that open one file with no bookmark must agree on which game it is.
        bookmark = saved.bookmark or Bookmark(digest(saved.data), call=self._call)
        if code is not None:
            bookmark = replace(bookmark, code=code, call=self._call)
        autosave = Autosave(self._store, self._name, game, bookmark, saved.data)
        if self._asked in ("game", "puzzle"):
            autosave.changed()
        return autosave

    def _code(self, was: Snapshot, in_file: Snapshot) -> Snapshot:
        """The code's share of the game, to tell its next edit from the player's.

        A game object that has been on a board holds the player's work too. So where it agrees with
        the file, the earlier snapshot stands.
        """
        if self._asked not in ("game", "puzzle"):
            return was
        code, given = dict(was), snapshot(self._game)
        for place in [*given, *was]:
            value = given.get(place)
            if value == in_file.get(place) or (place, value) in _by_hand:
                continue
            if value is not None:
                code[place] = value
            elif code.get(place):  # a note; a move is never forgotten
                del code[place]
        return code
