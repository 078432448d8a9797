"""Charts, drawn by leather on the table's felt, so that they suit any theme."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from ..spreadsheets import one_line
from .svg import FELT, as_image, legible

# Narrow, so that the words can still be read when a phone shrinks it.
_WIDTH, _SHOWN_WIDTH = 320, 420
_MARGIN, _LINE, _BAR, _GAP = 16, 17, 12, 9
_LETTERS, _TITLE_LETTERS, _VALUE_LETTERS, _MOST_LINES = 37, 31, 8, 8
_TICKS, _AXIS_TITLE, _PLOT = 22, 30, 190  # heights
_RADIUS = 2.5
_DOT = 2 * _RADIUS / _PLOT  # as a share of the axis
_INK, _GOLD = "#fffdf6", "#d2a12e"
_STYLE = (
    f"text{{font:14px system-ui,sans-serif;fill:{_INK}}}",
    ".heading{font-weight:700}",
    ".title{font-size:15px;font-weight:700}",
    ":is(.note,.axis text){font-size:13px;fill:#d3e6dc}",
    ".axis line{stroke:#fff;stroke-opacity:.13}",
)
_COLOURS = (_GOLD, "#9fd3ff", "#ff9f8c", "#d7b8ff", "#b6f08c", _INK)
MOST_CURVES = len(_COLOURS)
_ABBREVIATED = ((10**9, "G"), (10**6, "M"), (10**3, "k"), (1, ""))
_INTERVALS = "The white lines are 95% intervals."


class Figure(NamedTuple):
    """A share of 1 or a count, with its interval."""

    value: float
    low: float
    high: float


class Unit(NamedTuple):
    """How figures are written: multiplied by `scale`, in `form`, and on an axis with `sign`."""

    scale: int
    form: str
    sign: str = ""


PERCENT, POINTS, COUNT = Unit(100, "{:.1f}%", "%"), Unit(100, "{:+.1f}"), Unit(1, "{:,.10g}")
Points = Sequence[tuple[float, Figure]]


class Bar(NamedTuple):
    """With no figure it is a heading."""

    label: str
    figure: Figure | None = None


@dataclass(frozen=True, repr=False)
class Chart:
    """It draws itself in a notebook, and prints as its figures."""

    _picture: str
    _words: str

    def __repr__(self) -> str:
        return self._words

    def _repr_svg_(self) -> str:
        return self._picture

    def _repr_html_(self) -> str:
        return as_image(self._picture, self._words)


def bars(title: str, rows: Sequence[Bar], *, unit: Unit = PERCENT, note: str = "") -> Chart:
    """A bar under each label."""
    shape = _LabelledBars(rows, unit)
    figures = [row.figure for row in rows if row.figure]
    plot = _leather().Chart()
    plot.add_series(_leather().Series([(0, 0)]), shape)
    plot.add_x_scale(*_span(figures, unit))
    plot.add_x_axis(tick_formatter=_ticks(unit.sign))
    plot.set_y_axis(_NoAxis())
    notes = [note, _INTERVALS * any(each.low < each.high for each in figures)]
    words = (f"{row.label}: {_told(row.figure, unit)}" if row.figure else row.label for row in rows)
    return _framed(title, plot, shape.height + _TICKS, notes, [*words])


def curves(title: str, series: Mapping[str, Points], axis: str, unit: Unit = PERCENT) -> Chart:
    """A line through each series, in the order of its numbers. A sole one may be named ""."""
    plot, words = _leather().Chart(), []
    for (name, points), colour in zip(series.items(), _COLOURS, strict=False):
        rows = [(x, unit.scale * y.value, y) for x, y in sorted(points)]
        plot.add_series(_leather().Series(rows), _DottedLine(colour, unit))
        words += [name, *(f"{x:g}: {_told(figure, unit)}" for x, _, figure in rows)]
    figures = [figure for points in series.values() for _, figure in points]
    plot.add_y_scale(*_span(figures, unit))
    plot.add_x_axis(tick_formatter=_ticks(""), name=legible(one_line(axis)) or None)
    plot.add_y_axis(tick_formatter=_ticks(unit.sign))
    widest = max(each.high - each.low for each in figures)
    are_hidden = widest < _DOT * max(each.high for each in figures)
    notes = [
        ("The 95% intervals are smaller than the dots." if are_hidden else _INTERVALS)
        * (widest > 0)
    ]
    height = _PLOT + _TICKS + _AXIS_TITLE * bool(axis)
    return _framed(title, plot, height, notes, words, [*filter(None, series)])


def columns(title: str, shares: Sequence[tuple[str, float]], axis: str, note: str) -> Chart:
    """A column for each share of 1."""
    plot = _leather().Chart()
    plot.add_columns([(label, 100 * share) for label, share in shares], fill_color=_GOLD)
    plot.add_y_scale(*_span([Figure(share, share, share) for _, share in shares], PERCENT))
    plot.add_x_axis(name=axis)
    plot.add_y_axis(tick_formatter=_ticks("%"))
    words = [axis, *(f"{label}: {share:.1%}" for label, share in shares)]
    return _framed(title, plot, 0.7 * _PLOT + _TICKS + _AXIS_TITLE, [note], words)


def _leather() -> Any:
    import leather  # on first use, so that a host that draws no chart need not have it

    return leather


def _span(figures: Sequence[Figure], unit: Unit) -> tuple[float, float]:
    least, most = min(each.low for each in figures), max(each.high for each in figures)
    return min(0, unit.scale * least), max(1, unit.scale * most)


def _ticks(unit: str) -> Any:
    def tick(value: Any, *_: object) -> str:
        number = float(value)
        size, short = next(it for it in _ABBREVIATED if abs(number) >= it[0] * 10 or it[0] == 1)
        return f"{number / size:g}{short}{unit}"

    return tick


def _told(figure: Figure, unit: Unit) -> str:
    value, low, high = (unit.form.format(unit.scale * each) for each in figure)
    return f"{value} ({low} to {high})" if figure.low < figure.high else value


def _lines(text: str, letters: int) -> list[str]:
    return textwrap.wrap(legible(one_line(text)), letters, max_lines=_MOST_LINES, placeholder=" …")


def _add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> None:
    named = {name.strip("_").replace("_", "-"): str(value) for name, value in attributes.items()}
    SubElement(parent, tag, named).text = text


def _framed(
    title: str,
    plot: Any,
    height: float,
    notes: Sequence[str],
    words: Sequence[str],
    key: Sequence[str] = (),
) -> Chart:
    """The plot between its title and its notes. `key` names the curves."""
    above, below = _lines(title, _TITLE_LETTERS), _lines(" ".join(notes).strip(), _LETTERS + 4)
    top = 12 + (_LINE + 2) * (len(above) + len(key)) + 6
    whole = top + height + _LINE * len(below) + 16
    size = {"width": str(_SHOWN_WIDTH), "height": f"{whole * _SHOWN_WIDTH / _WIDTH:.0f}"}
    root = Element("svg", size, xmlns="http://www.w3.org/2000/svg", role="img")
    root.set("viewBox", f"0 0 {_WIDTH} {whole:g}")
    told = "\n".join(legible(one_line(line)) for line in (title, *words, *notes) if line)
    _add(root, "title", told)
    _add(root, "style", "".join(f".lucie-chart {rule}" for rule in _STYLE))
    root.set("class", "lucie-chart")
    _add(root, "rect", width=_WIDTH, height=whole, rx=8, fill=FELT)
    for row, line in enumerate(above):
        _add(root, "text", line, x=_MARGIN, y=27 + (_LINE + 2) * row, class_="title")
    for row, (name, colour) in enumerate(zip(key, _COLOURS, strict=False), len(above)):
        y = 27 + (_LINE + 2) * row
        _add(root, "circle", cx=_MARGIN + 5, cy=y - 5, r=5, fill=colour)
        _add(root, "text", "".join(_lines(name, _LETTERS - 3)[:1]), x=_MARGIN + 16, y=y)
    # leather adds a margin all round, and a background of its own.
    drawing = plot.to_svg_group(_WIDTH, height + 2 * _MARGIN)
    drawing.remove(drawing.find("rect"))
    drawing.set("transform", f"translate(0 {top - _MARGIN + 4})")
    root.append(drawing)
    for row, line in enumerate(below, 1):
        _add(root, "text", line, x=_MARGIN, y=top + height + 5 + _LINE * row, class_="note")
    return Chart(tostring(root, encoding="unicode"), told)


class _NoAxis:
    def estimate_label_margin(self, *_: object) -> int:
        return 0

    def to_svg(self, *_: object) -> Element:
        return Element("g")


class _LabelledBars:
    """A shape for leather. Labels stand above their bars, where a whole sentence has room."""

    def __init__(self, rows: Sequence[Bar], unit: Unit) -> None:
        self._unit = unit
        self._rows = [(self._label(row), row.figure) for row in rows]
        *_, self.height = self._tops()

    @staticmethod
    def _label(row: Bar) -> list[str]:
        """Its last line leaves room for the figure."""
        lines = _lines(row.label, _LETTERS if row.figure else _TITLE_LETTERS) or [""]
        return lines + [""] * bool(row.figure and len(lines[-1]) > _LETTERS - _VALUE_LETTERS)

    def _tops(self) -> Iterator[int]:
        """Of each row, and then the foot of the last."""
        yield (y := 0)
        for lines, figure in self._rows:
            yield (y := y + _LINE * len(lines) + (_BAR + _GAP + 2 if figure else 4))

    def validate_series(self, _: object) -> None:
        pass

    def to_svg(self, width: float, _height: float, x_scale: Any, *_: object) -> Element:
        def at(share: float) -> float:
            return round(float(x_scale.project(self._unit.scale * share, 0, width)), 1)

        group = Element("g")
        for (lines, figure), top in zip(self._rows, self._tops(), strict=False):
            for row, line in enumerate(lines):
                kind = "label" if figure else "heading"
                _add(group, "text", line, x=0, y=top + 13 + _LINE * row, class_=kind)
            if figure:
                y, (left, right) = top + _LINE * len(lines) + 2, sorted((at(0), at(figure.value)))
                _add(group, "rect", x=left, y=y, width=right - left, height=_BAR, fill=_GOLD)
                value = self._unit.form.format(self._unit.scale * figure.value)
                _add(group, "text", value, x=width, y=y - 6, text_anchor="end", class_="heading")
            if figure and figure.low < figure.high:
                low, high, half = at(figure.low), at(figure.high), _BAR / 2
                path = (
                    f"M{low} {y + 2}v{_BAR - 4}M{high} {y + 2}v{_BAR - 4}M{low} {y + half}H{high}"
                )
                _add(group, "path", d=path, stroke=_INK, stroke_width=2)
        return group


class _DottedLine:
    """A shape for leather: its own line and dots, as one series, over each point's interval."""

    def __init__(self, colour: str, unit: Unit) -> None:
        self._colour, self._scale = colour, unit.scale

    def legend_to_svg(self, *_: object) -> list[object]:
        return []  # the frame has room for longer names

    def validate_series(self, _: object) -> None:
        pass

    def to_svg(
        self, width: float, height: float, x_scale: Any, y_scale: Any, series: Any, palette: Any
    ) -> Element:
        group = Element("g")
        for point in series.data():
            x, figure = x_scale.project(point.x, 0, width), point.row[2]
            low, high = (y_scale.project(self._scale * each, height, 0) for each in figure[1:])
            _add(group, "path", d=f"M{x:.1f} {low:.1f}V{high:.1f}", stroke=_INK)
        for shape in (_leather().Line(self._colour, 1.5), _leather().Dots(self._colour, _RADIUS)):
            group.append(shape.to_svg(width, height, x_scale, y_scale, series, palette))
        return group
