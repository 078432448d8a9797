"""House rules as the Rules tag has them: `redeals=3, early_redeal=free, name=Club night`."""

from __future__ import annotations

import dataclasses
import re
from typing import Any

from ...model.errors import LucieError, quoted
from ...model.rules import VARIANTS, Rules

# The name comes last and runs to the end, so that it can hold anything.
_FIELDS = [*(field.name for field in dataclasses.fields(Rules) if field.name != "name"), "name"]
_NAME = re.compile(r"(?<![^\s,;])name *=", re.IGNORECASE)
_SETTING = re.compile(r"([^\s,;=]+)(?:\s*=\s*([^\s,;]*))?|=")
_DASH = re.compile("[_\u2010-\u2015]")
_YES_NO = {"yes": True, "true": True, "no": False, "false": False}


def named_game(rules: Rules) -> Rules:
    """The named game that these rules are written as changes to."""
    return VARIANTS.get(rules.name, Rules())


def rules_text(rules: Rules) -> str:
    """How the rules differ from their named game; "" if they do not."""
    base = named_game(rules)
    changed = [name for name in _FIELDS if getattr(rules, name) != getattr(base, name)]
    return ", ".join(f"{name}={value_text(getattr(rules, name))}" for name in changed)


def value_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def read_rules(text: str, base: Rules) -> Rules:
    settings, *name = _NAME.split(text, maxsplit=1)
    changes: dict[str, Any] = {"name": name[0]} if name else {}
    for setting in _SETTING.finditer(_DASH.sub("-", settings.lower())):
        field = (setting[1] or "").replace("-", "_")
        if field not in _FIELDS or not setting[2]:
            known = ", ".join(_FIELDS)
            raise LucieError(f"{quoted(setting[0])} is not a rule like redeals=3; set {known}")
        if field in changes:
            raise LucieError(f"the rule {field} is set twice")
        no_limit = field == "fan_limit" and setting[2] == "none"
        changes[field] = None if no_limit else read_value(setting[2])
    return dataclasses.replace(base, **changes)


def read_value(word: str) -> Any:
    """A number, a yes or no, or else the word itself, for the model to judge."""
    if re.fullmatch("[0-9]{1,4300}", word):  # as many digits as Python converts
        return int(word)
    return _YES_NO.get(word.lower(), word)
