"""JupyterLite's kernel passes no JSON: it drops a key whose value is None, and null is not None."""

from __future__ import annotations

import sys


def for_the_page(value: object, _widget: object) -> object:
    null = _null()
    return value if null is None else _swapped(value, None, null)


def from_the_page(value: object) -> object:
    null = _null()
    return value if null is None else _swapped(value, null, None)


def _null() -> object:
    is_lite = "pyodide_kernel" in sys.modules
    return getattr(sys.modules["pyodide.ffi"], "jsnull", None) if is_lite else None


def _swapped(value: object, old: object, new: object) -> object:
    if isinstance(value, dict):
        return {key: _swapped(part, old, new) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_swapped(part, old, new) for part in value]
    return new if value is old else value
