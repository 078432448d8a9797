"""What the tests of a lesson's claims ask about positions and the shipped figures."""

import csv
import math
import re

from lucie_widget import solve
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.dead import finding_dead
from lucie_widget.course import lessons
from lucie_widget.heuristics.features import beneath
from lucie_widget.simulation.runner import play_out


def row_of(table, **wanted):
    with (lessons.source() / "data" / table).open(encoding="utf-8") as file:
        (row,) = (row for row in csv.DictReader(file) if wanted.items() <= row.items())
    return row


def rate(variant, strategy="best"):
    return float(row_of("win-rates.csv", variant=variant, strategy=strategy)["win_rate"])


def worth(variant, rule):
    """In wins of a hundred games."""
    return 100 * float(row_of("rule-worth.csv", variant=variant, rule=rule)["worth"])


def text(things):
    return " ".join(map(str, things))


def dead(position):
    return text(finish(finding_dead(position, Budget(math.inf))))


def under(position, card):
    """The cards beneath a card, the nearest first."""
    fan = position.fan_of(card)
    return text(beneath(position, next(one for one in fan if str(one) == card)))


def winning(position, moves=None):
    moves = position.legal_moves() if moves is None else moves
    return text(move for move in moves if solve(position.after(move)).winnable)


def starts_a_win_by_the_rules(game):
    """Whether the rules of thumb play a chapter's main line, and go on to win."""
    line = [node.move for node in game.root.main_line()][1:]
    played = play_out(game.root.position, "course", game.deal)
    return played.status == "won" and list(played.moves[: len(line)]) == line


def answer(question):
    """The starred choice, or the cards to point at."""
    form, asked = question.tags["Goal"].split(maxsplit=1)
    return re.search(r"\*([^|]+)", asked)[1].strip() if form == "choose" else asked


def remark(game):
    return game.root.note.comment


def percent(estimate):
    return round(100 * estimate.value)
