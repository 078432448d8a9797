"""One learner's try at one exercise. The screen, the marker and the Trainer all ask this."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ...analysis.work import Work
from ...heuristics.features import sweep
from ...model.errors import LucieError, error_sentence
from ...model.game import Game, editing, watch
from ...model.moves import HOME, Move
from ...model.position import Position
from ...model.tree import Node
from ...storage.merging import digest
from . import events
from .events import Event, holds_tries, remember, remembered
from .exercise import Exercise, Reply
from .result import Result, Slip


class Attempt:
    """Its events are kept in `game`, so the game alone rebuilds it. `judging` brings it up to date.

    `replies` has the reply at each step, and `given` is the last answer. `refusal` says why the
    exercise cannot be set, which is found out once it `is_shown` or tried.
    A game that is played for no marks is never judged.
    """

    def __init__(self, exercise: Exercise, game: Game) -> None:
        self.exercise, self.game = exercise, game
        self.result = Result("untouched")
        self.replies: dict[Node, Reply] = {}
        self.given = self.refusal = ""
        self.is_marked = self.is_stale = self.is_shown = False
        self.judged: Callable[[], None] = lambda: None

    def follow(self) -> Attempt:
        """From now on, mark whatever is done in the game."""
        self.is_marked = self.is_stale = True
        events.keep_tries(self.game)
        watch(self.game, lambda _: setattr(self, "is_stale", True))
        return self

    # The events. A move is made on the game itself.

    def go_to(self, node: Node) -> None:
        """Undo, redo or jump."""
        game = self.game
        if node.depth < game.node.depth:
            self._count("Undos")
        if node is game.node.parent:
            game.undo()
        elif node is game.node.onward:
            game.redo()
        else:
            game.goto(node)

    def finish(self) -> None:
        remember(self.game, _key("finish", self.game.position), "yes")
        for move in sweep(self.game.position):
            self.game.play(move)

    def start_of_finish(self, end: Node) -> Node | None:
        """Where Finish was pressed, if it led to this step."""
        node, kept = end, {} if end.position.cards else remembered(self.game)
        while kept and node.parent and isinstance(node.move, Move) and node.move.target == HOME:
            node = node.parent
            if _key("finish", node.position) in kept:
                return node
        return None

    def retry(self) -> None:
        """Take back a move that leads nowhere, or else start again."""
        reply = self.replies.get(self.game.node)
        is_astray = reply and not reply.is_open and not reply.solved
        self.game.goto(self.last_open if is_astray else self.game.root)

    def answer(self, text: str) -> None:
        given = self.exercise.tidy(text)
        if given == self.given:  # as from a double click
            raise LucieError("that is the answer that you just gave")
        events.note(self.game, f"answer {given}")

    def hint(self, steps: int) -> None:
        """So many steps of this position's hint are shown. Help is charged once for a position."""
        game, key = self.game, _key("hint", self.game.position)
        with editing(game):
            if key not in remembered(game) and not self.result.is_over:
                self._count("Hints")
                if self.is_marked:
                    events.note(game, "hint")
            remember(game, key, max(steps, self.hint_steps))

    def reveal(self) -> None:
        if not self.result.is_over:
            events.note(self.game, "reveal")

    def read(self) -> None:
        if "read" not in events.entries(self.game):
            events.note(self.game, "read")

    # What they add up to.

    @property
    def hint_steps(self) -> int:
        kept = remembered(self.game) if events.RESUME in self.game.tags else {}
        steps = kept and kept.get(_key("hint", self.game.position), "")
        return int(steps[0]) if steps and steps[0].isdecimal() else 0

    @property
    def last_open(self) -> Node:
        """The latest step of the current line from which the learner may go on."""
        line = reversed(self.game.node.line())
        return next(
            (n for n in line if n in self.replies and self.replies[n].is_open), self.game.root
        )

    def judging(self) -> Work[None]:
        """Replay every event. No tag that claims a result is believed."""
        try:
            if self.is_shown or holds_tries(self.game):
                yield from self.exercise.getting_ready()
        except LucieError as error:
            self.replies = {}
            self.refusal, self.is_stale = error_sentence(error), False
            return
        self.is_stale = True
        while self.is_stale:  # the learner may act meanwhile
            self.is_stale = False
            self.result, self.replies, self.given = yield from self._replaying()
        if self.is_marked:
            self._write_for_old_readers()
            self.is_stale = False
        self.judged()

    def pass_over(self) -> None:
        """After a fault in `judging`, let the learner go on."""
        self.refusal, self.is_stale = (
            "" if self.exercise.is_ready else "This could not be checked.",
            False,
        )
        self.replies.setdefault(
            self.game.node, Reply().saying("That move could not be checked. Play on.")
        )

    def _replaying(self) -> Work[tuple[Result, dict[Node, Reply], str]]:
        root, exercise = self.game.root, self.exercise
        replies, given, is_counted = {root: Reply()}, "", True
        try:
            done = events.events(self.game)
            result = Result("unsolved" if done else "untouched", effort=len(done))
        except LucieError as error:
            done, result = [], Result("unreadable", remarks=[str(error)])
        for event in done:
            is_counted &= not (result.status == "solved" and event.is_ordered)
            is_repeat = event.node in replies
            try:
                reply = yield from self._replying(event, replies)
                given = exercise.tidy(event.text) if reply and event.kind == "answer" else given
            except LucieError as error:  # an answer that was edited by hand
                reply = Reply(remark=f"an answer was passed over: {error}")
            # Where play goes on after an error, Redo over it is not another one.
            is_wrong = bool(reply and not reply.accepted and not (reply.is_open and is_repeat))
            if reply and not result.is_met:
                result.attempts += is_wrong or reply.solved
                result.is_met = reply.solved
            if is_counted:
                self._mark(result, event, reply, is_wrong, given)
                is_counted = not (event.kind == "reveal" and event.is_ordered)
        for node in self.game.node.line() if self.is_marked else ():
            if node not in replies:
                yield from self._replying(events.move_event(self.game, node), replies)
        return result, replies, given

    def _replying(self, event: Event, replies: dict[Node, Reply]) -> Work[Reply | None]:
        node = event.node or self.game.root
        before = replies.get(node.parent or node)
        if before and before.is_open:
            reply = yield from self.exercise.replying(event, before)
            replies[node] = reply or before
            return reply
        if before and event.node:  # played on past the end
            replies[node] = replace(before, rest=())
        return None

    def _mark(
        self, result: Result, event: Event, reply: Reply | None, is_wrong: bool, given: str
    ) -> None:
        exercise, node = self.exercise, event.node
        result.hints += event.kind == "hint"
        if event.kind == "reveal":
            result.status = "revealed"
        if not reply:
            return
        if reply.remark and reply.remark not in result.remarks:
            result.remarks.append(reply.remark)
        elif event.kind == "answer" and not reply.remark:
            result.answers.append(exercise.label(given))
        if is_wrong and node and node.parent:
            result.slips.append(
                Slip(node.parent.position, node.move, str(node.move), node.label, reply.explanation)
            )
        elif is_wrong:
            label, told = exercise.label(given), Reply().saying(exercise.solution() or "")
            written = label if exercise.choices else given
            result.slips.append(Slip(exercise.start, None, written, label, told.explanation))
        if reply.solved and result.status != "revealed":
            result.status = "solved"

    def _write_for_old_readers(self) -> None:
        """The tags and notes by which earlier releases, and people, read how it went."""
        game, result = self.game, self.result
        for node, reply in self.replies.items():
            is_end = node.parent and not reply.is_open and self.replies[node.parent].is_open
            if is_end and not node.note.glyph and (reply.solved or not reply.accepted):
                with editing(game):
                    node.note = node.note.changed(reply.text, "!" if reply.solved else "?")
        here = self.replies.get(game.node)
        if here and here.solved and not here.is_open and "Solved" not in game.tags:
            game.promote()
        tags = {
            "Attempts": str(result.attempts or ""),
            "Solved": "yes" * result.is_met,
            "Revealed": "yes" * (result.status == "revealed"),
        }
        game.tags.update(
            {name: it for name, it in tags.items() if it and it != game.tags.get(name)}
        )

    def _count(self, tag: str) -> None:
        self.game.tags[tag] = events.tally(self.game, tag) + 1


def _key(name: str, position: Position) -> str:
    return f"{name}-{digest(str(position), position.redeals_left, position.merci_left)}"
