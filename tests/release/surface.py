"""Describe the public surface as data. Each `data/surface*.json` is this, as released."""

import argparse
import inspect
from functools import cache
from pathlib import Path

import lucie_widget as lucie
from lucie_widget import cli

_WIDGETS = ("Board", "Compare", "Puzzle", "Replay", "Study", "Trainer")
_WEEK = Path(__file__).parents[1] / "studies" / "data" / "week1.lucie"


def _parameters(function):
    """Each parameter's name, kind and default."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def _members(kind):
    """The public names that Lucie's own classes give it, with the parameters of methods."""
    members = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("lucie_widget"):
            for name in [*vars(base), *getattr(base, "__dataclass_fields__", ())]:
                if not name.startswith("_"):
                    member = getattr(kind, name, None)
                    members[name] = _parameters(member) if inspect.isroutine(member) else None
    return members


@cache
def names():
    """Everything exported, and the results that it hands to users."""
    game = lucie.Game.from_layout("JC QC / KC")
    results = {
        "solve()": lucie.solve(game),
        "judge()": lucie.judge(game, "QC-KC"),
        "simulate()": lucie.simulate(game, "greedy", [1]),
        "Game.node": game.node,
        "Game.node.note": game.node.note,
        "Game.status": game.status,
        "explain()": lucie.explain(game),
        "explain().beats[0]": lucie.explain(game).beats[0],
        "review()": lucie.review(game),
        "mark()": lucie.mark(_WEEK, _WEEK, progress=False),
        "History.stats()": lucie.History(_WEEK.with_name("absent")).stats(),
    }
    found = {name: _members(type(result)) for name, result in results.items()}
    for name in lucie.__all__:
        thing = getattr(lucie, name)
        found[name] = _members(thing) if inspect.isclass(thing) else {}
        if callable(thing) and not name.endswith("Error"):
            call = thing.__init__ if name in _WIDGETS else thing
            found[name]["()"] = _parameters(call)
    return found


def commands():
    """Each command's flags and operands, with their defaults."""
    (group,) = (a for a in cli._parser()._actions if isinstance(a, argparse._SubParsersAction))
    return {
        name: {
            flag: repr(action.default)
            for action in command._actions
            for flag in action.option_strings or [action.metavar]
        }
        for name, command in group.choices.items()
    }
