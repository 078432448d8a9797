"""The coach's finding as a record has it: `[%found blunder best=17 glyph] [%victim 9S]`."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import groupby
from typing import Any

from ...model.cards import DECK
from ...model.errors import LucieError, quoted
from ...model.findings import FAULT_GLYPHS, Finding

_FLAGS = {
    "line": "is_coach_line",
    "glyph": "added_glyph",
    "marks": "added_marks",
    "deciding": "is_deciding",
}
_FACT = re.compile(r"best *= *(?P<best>[0-9]{1,2})\b|[^\s,;]+")


def finding_text(finding: Finding) -> str:
    """All of a finding but its words."""
    facts = [finding.grade, "" if finding.best is None else f"best={finding.best}"]
    facts += [word for word, flag in _FLAGS.items() if getattr(finding, flag)]
    parts = [" ".join(["[%found", *filter(None, facts)]) + "]"]
    for role, shapes in groupby(finding.shapes, key=lambda shape: shape.role):
        parts.append(f"[%{role} {' '.join(map(str, shapes))}]")
    return " ".join(parts)


def with_facts(finding: Finding, text: str) -> Finding:
    """Add what a `[%found` holds."""
    facts: dict[str, Any] = {}
    for fact in _FACT.finditer(text.lower()):
        name, value = _read_fact(fact)
        if (known := facts.get(name, getattr(finding, name))) != value and (
            known or (name == "best" and known is not None)
        ):
            raise LucieError(f"this step is found to be both {known} and {value}")
        facts[name] = value
    return replace(finding, **facts)


def _read_fact(fact: re.Match[str]) -> tuple[str, object]:
    if fact[0] in FAULT_GLYPHS:
        return "grade", fact[0]
    if fact[0] in _FLAGS:
        return _FLAGS[fact[0]], True
    if fact["best"] and int(fact["best"]) <= len(DECK):
        return "best", int(fact["best"])
    choices = ", ".join([*FAULT_GLYPHS, *_FLAGS])
    raise LucieError(f"[%found takes {choices} and best=0 to best=52, not {quoted(fact[0])}")
