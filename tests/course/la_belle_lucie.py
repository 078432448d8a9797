"""La Belle Lucie's rules of thumb, which lessons 2 and 3 share between them."""

from lucie_widget.simulation.course.la_belle_lucie import RULES, player
from tests.course.facts import worth


def as_taught(name):
    number, rule = next(each for each in enumerate(RULES, 1) if each[1].name == name)
    wins = worth("la-belle-lucie", name)
    return f"**Rule of thumb {number}.** {rule.sentence} > > *Worth about {wins:.1f} wins in 100"


def chosen_by(name, position):
    """The course's move, which a player who forgot that rule would miss."""
    move = player(RULES)(position)
    assert move != player([rule for rule in RULES if rule.name != name])(position)
    return move
