"""A learner's tries, in order: `[Tries "1. JS-QS; hint; 1. TS-JS KD-F; reveal"]`.

A game's tree holds which moves were tried, and this tag when. A run of moves starts with its first
move's number, and continues the line before it from there.

`[Resume "hint-3fa2c1d07b=2; picked=KC QC"]` is what a screen needs to carry on. No mark reads it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...formats.text.limits import MAX_MOVES, TOO_MANY_MOVES
from ...model import deals
from ...model.errors import LucieError, quoted
from ...model.game import Game, editing, watch
from ...model.moves import REDEAL, Move, parse_step
from ...model.notes import NO_NOTE
from ...model.tree import Node, own_children
from ...storage.merging import Merge, snapshot

TRIES, RESUME = "Tries", "Resume"
# What a board writes about how a game was played. None of it belongs in what is handed out.
TAGS_OF_A_TRY = ("Attempts", "Solved", "Revealed", "Hints", "Undos", TRIES, RESUME)

_RUN = re.compile(r"([1-9][0-9]{0,5})\. (.+)")
_MOST_HINTS = 1_000


class Event(NamedTuple):
    """A move has its `node`, and an answer its `text`. "read" is reaching the end of a replay."""

    kind: Literal["move", "answer", "hint", "reveal", "read"]
    node: Node | None = None
    text: str = ""
    is_ordered: bool = True  # False for what the game shows but the tag does not
    is_typed: bool = False  # a redeal that is not the shuffle of the deal


def tally(game: Game, tag: str) -> int:
    text = game.tags.get(tag, "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def entries(game: Game) -> list[str]:
    return [entry for part in game.tags.get(TRIES, "").split(";") if (entry := part.strip())]


def holds_tries(work: Game) -> bool:
    return bool(work.root.children or entries(work) or _unnoted(work) or work.root.note != NO_NOTE)


def note(game: Game, *added: str) -> None:
    game.tags[TRIES] = "; ".join([*entries(game), *added])


def remembered(game: Game) -> dict[str, str]:
    pairs = (part.strip().partition("=") for part in game.tags.get(RESUME, "").split(";"))
    return {name: value for name, _, value in pairs if value}


def remember(game: Game, name: str, value: object) -> None:
    game.tags[RESUME] = _resume_text(remembered(game) | {name: str(value)})


def _resume_text(values: dict[str, str]) -> str:
    return "; ".join(f"{name}={value}" for name, value in values.items() if value)


def keep_tries(game: Game) -> None:
    """Note each move as it comes, whether from a page or from Python."""
    stood = game.node

    def changed(_edited: bool) -> None:
        nonlocal stood
        before, stood = stood, game.node
        if before is not stood and before.line()[0] is game.root:  # else a saved game came in
            _note_moves(game, _shared(before.line()[1:], stood.line()[1:]))
        if unnoted := _unnoted(game):
            note(game, *unnoted)

    watch(game, changed)


def _unnoted(game: Game) -> list[str]:
    """The hints and the reveal of a file from before Tries, which only its older tags tell of."""
    noted = entries(game)
    hints = min(tally(game, "Hints"), _MOST_HINTS) - noted.count("hint")
    is_revealed = game.tags.get("Revealed") == "yes" and "reveal" not in noted
    return ["hint"] * hints + ["reveal"] * is_revealed


def _shared(one: list[Node] | list[str], other: list[Node] | list[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def _note_moves(game: Game, kept: int) -> None:
    """Note the moves of the current line after the first `kept`."""
    moves, noted = [str(move) for move in game.moves], entries(game)
    if kept == len(moves):
        return
    line = _last_line(noted)
    kept = min(kept, _shared(line, moves))
    rest = " ".join(moves[kept:])
    if kept == len(line) and noted and _RUN.fullmatch(noted[-1]):
        noted[-1] += f" {rest}"
    else:
        noted.append(f"{kept + 1}. {rest}")
    game.tags[TRIES] = "; ".join(noted)


def events(game: Game) -> list[Event]:
    """All that was done, beginning with what the tag lacks, as in a file from before it existed."""
    if game.tags.get(TRIES, "").count(" ") > 2 * MAX_MOVES:
        raise LucieError(TOO_MANY_MOVES)
    ordered = list(_noted_events(game))
    known = {event.node for event in ordered}
    moves = [move_event(game, node, is_ordered=False) for node in _tried(game) if node not in known]
    words = _unnoted(game)
    others = [Event("hint" if word == "hint" else "reveal", is_ordered=False) for word in words]
    return others + moves + ordered


def _noted_events(game: Game) -> Iterator[Event]:
    line = [game.root]
    for entry in entries(game):
        kind, _, text = entry.partition(" ")
        if (run := _RUN.fullmatch(entry)) and int(run[1]) <= len(line):
            del line[int(run[1]) :]
            for word in run[2].split():
                line.append(_after(game, line[-1], word))
                yield move_event(game, line[-1])
        elif kind == "answer":
            yield Event("answer", text=text)
        elif entry in ("hint", "reveal", "read"):
            yield Event("hint" if entry == "hint" else "reveal" if entry == "reveal" else "read")
        else:
            raise LucieError(f"the {TRIES} tag cannot be read at {quoted(entry)}")


def _after(game: Game, node: Node, word: str) -> Node:
    """A move that was deleted from the tree was tried all the same."""
    for child in node.children:
        if str(child.move) == word:
            return child
    try:
        step = parse_step(word)
        if isinstance(step, Move):
            return node.child(step, node.position.after(step))
        if reason := deals.redeal_objection(node.position, early=True):
            raise LucieError(reason)
        return node.child(step, deals.shuffled_redeal(node.position, game.deal))
    except LucieError as error:
        raise LucieError(f"{quoted(word)} in the {TRIES} tag cannot be played: {error}") from None


def _tried(game: Game) -> Iterator[Node]:
    """The tree's moves, oldest first, less a review's. A solution was promoted when it came."""
    promoted = set(game.root.main_line()) if game.tags.get("Solved") == "yes" else set()
    waiting = [game.root]
    while waiting:
        node = waiting.pop()
        if node.parent:
            yield node
        waiting += sorted(own_children(node), key=promoted.__contains__)[::-1]


def move_event(game: Game, node: Node, is_ordered: bool = True) -> Event:
    before = node.parent.position if node.parent and node.move == REDEAL else None
    is_typed = before is not None and node.position != deals.shuffled_redeal(before, game.deal)
    return Event("move", node, is_ordered=is_ordered, is_typed=is_typed)


def merge_work(mine: Game, theirs: Game, base: Game | None = None) -> None:
    """Take in another window's copy. An older one, from a sync client, takes nothing away."""
    with editing(mine):
        kept, joined = dict(mine.tags), joined_tags(mine, theirs)
        Merge(mine, theirs, snapshot(base) if base else {}, deletes=False).run()
        mine.tags.update(kept | dict(mine.tags) | joined)


def joined_tags(mine: Game, theirs: Game) -> dict[str, str]:
    tags = {
        TRIES: _joined(mine, theirs),
        RESUME: _resume_text(remembered(theirs) | remembered(mine)),
    }
    return {name: text for name, text in tags.items() if text}


def _joined(mine: Game, theirs: Game) -> str:
    """The Tries of two copies of one game that were worked on apart: theirs, then what is new."""
    own, other = entries(mine), entries(theirs)
    shorter, longer = sorted(("; ".join(own), "; ".join(other)), key=len)
    if longer == shorter or longer.startswith((f"{shorter} ", f"{shorter};")) or not shorter:
        return longer
    kept = _shared(own, other)
    for at in range(kept, len(own)):
        if _RUN.fullmatch(own[at]):  # the line before it will be another
            own[at] = f"1. {' '.join(_last_line(own[: at + 1]))}"
            break
    return "; ".join(other + own[kept:])


def _last_line(noted: list[str]) -> list[str]:
    line: list[str] = []
    for run in filter(None, map(_RUN.fullmatch, noted)):
        line[int(run[1]) - 1 :] = run[2].split()
    return line
