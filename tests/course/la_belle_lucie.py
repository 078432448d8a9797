"""La Belle Lucie's rules of thumb, which lessons 2 and 3 share between them."""

from lucie_widget.heuristics.games.la_belle_lucie import RULES, player
from tests.course.facts import row_of


def as_taught(name):
    """A rule as a lesson quotes it, on one line."""
    number, rule = next(each for each in enumerate(RULES, 1) if each[1].name == name)
    row = row_of("rule-worth.csv", variant="la-belle-lucie", rule=name)
    wins, low, high = (100 * float(row[column]) for column in ("worth", "low", "high"))
    told = f"*Worth {wins:.1f} wins in 100 games, give or take {(high - low) / 2:.1f}.*"
    ends = {1: "The first rule of thumb", len(RULES): "The last rule of thumb"}
    return f"> **{ends.get(number, f'Rule of thumb {number}')}.** {rule.sentence} > > {told}"


def chosen_by(name, position):
    """The course's move, which a player who forgot that rule would miss."""
    move = player(RULES)(position)
    assert move != player([rule for rule in RULES if rule.name != name])(position)
    return move
