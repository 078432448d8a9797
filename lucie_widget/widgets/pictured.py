"""A widget that has a picture, for wherever it cannot load."""

from __future__ import annotations

from typing import Any

import anywidget
from IPython.display import display


class Pictured(anywidget.AnyWidget):
    def _repr_html_(self) -> str:
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._repr_html_(), "text/plain": repr(self)}, metadata

    if hasattr(anywidget.AnyWidget, "_ipython_display_"):  # ipywidgets 7, as in Colab

        def _ipython_display_(self, **_: Any) -> None:
            data, metadata = self._repr_mimebundle_()
            display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
