"""Find where each record of a study starts. Files are joined with anything between, or nothing."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from itertools import pairwise

from ...model.notes import RESERVED_TAGS
from ..text.decoding import decode, is_too_large
from ..text.limits import MAX_CHAPTERS, TOO_MANY_CHAPTERS
from ..text.source import Source
from .tokens import Token, span_of, start_of

_STARTS = ("deal", "layout")
_ANY_CASE = {name.lower() for name in RESERVED_TAGS}
_ANY_CASE_IF_TYPED = _ANY_CASE | {"title", "player", "goal"}
_LAST_IF_SAVED = ("layout", "redealsleft", "mercileft", "current")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_NEW_ENCODING = re.compile(
    rb"(?=\xff\xfe(?:[\t-~]\0){3}|\xfe\xff(?:\0[\t-~]){3}|\xef\xbb\xbf\s*[\[{;][\t-~]{4})"
    rb'|(?<=\n\0|\0\n)(?=\[[A-Za-z]{4,} ")'
)
# How surely the gap before a tag parts two records.
_NOTHING, _END_OF_SAVED, _BLANK, _COMMENT, _NEW_FILE = range(5)


def in_one_encoding(data: str | bytes) -> str | bytes:
    """Files of several encodings, joined, as one text with a byte-order mark at each joint."""
    if not isinstance(data, bytes) or is_too_large(data):
        return data
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data
    pieces = [piece for piece in _NEW_ENCODING.split(data, MAX_CHAPTERS) if piece]
    if len(pieces) < 2:
        return data
    return "\ufeff".join(text.removesuffix("\n") + "\n" for text in map(decode, pieces))


def split(source: Source, tokens: list[Token], by_looks: bool) -> list[list[Token]]:
    """Each record's tokens. One starts where tags follow moves, or where a tag comes again.

    `[Deal]` and `[Layout]` may be one record or two; `by_looks` lets the gap between them decide.
    """
    cuts = [0]
    for run, follows_moves in _runs_of_tags(tokens):
        for index in _Run(source, tokens, run).cuts(follows_moves, by_looks):
            if len(cuts) == MAX_CHAPTERS:
                raise source.error(start_of(tokens[index]), TOO_MANY_CHAPTERS)
            cuts.append(_with_its_comments(source, tokens, index))
    return [tokens[start:end] for start, end in pairwise([*cuts, len(tokens)])]


def _runs_of_tags(tokens: list[Token]) -> Iterator[tuple[list[int], bool]]:
    run: list[int] = []
    follows_moves = False
    for index, token in enumerate(tokens):
        if token.lastgroup == "tag":
            run.append(index)
        elif token.lastgroup != "comment":
            if run:
                yield run, follows_moves
            run, follows_moves = [], True
    if run:
        yield run, follows_moves


def _gap(source: Source, tokens: list[Token], index: int) -> str:
    return source.text[span_of(tokens[index - 1])[1] : start_of(tokens[index])]


def _with_its_comments(source: Source, tokens: list[Token], tag: int) -> int:
    """A comment ends the record before, unless it starts a file or is a ; heading over the tags."""
    first, are_remarks = tag, True
    for index in range(tag, 0, -1):
        gap = _gap(source, tokens, index)
        if "\ufeff" in gap:
            return index
        if are_remarks and first == tag and _BLANK_LINE.search(gap):
            first, are_remarks = index, False
        if tokens[index - 1].lastgroup != "comment":
            break
        are_remarks &= tokens[index - 1]["comment"].startswith(";")
    return first


class _Run:
    """Tags with no move between them: the heads of one record or more."""

    def __init__(self, source: Source, tokens: list[Token], run: list[int]) -> None:
        self._source, self._tokens, self._run = source, tokens, run
        self._written = [source.text[slice(*tokens[index].span("name"))] for index in run]
        self._names = [name.lower() for name in self._written]
        blanks = (_BLANK_LINE.search(_gap(source, tokens, index)) for index in run[1:])
        self._is_double_spaced = len(run) > 2 and all(blanks)

    def cuts(self, follows_moves: bool, by_looks: bool) -> Iterator[int]:
        """Tags with no Deal or Layout to come start nothing: the reader says what is wrong."""
        starts = [at for at, name in enumerate(self._names) if name in _STARTS]
        if starts and follows_moves and self._tokens[0].lastgroup in ("tag", "comment"):
            yield self._run[0]
        first: int | None = 0
        while starts and (first := self._next_head(first or 0, starts[-1], by_looks)):
            yield self._run[first]

    def _next_head(self, first: int, last_start: int, by_looks: bool) -> int | None:
        is_saved = self._names[first] == "format"
        any_case = _ANY_CASE if is_saved else _ANY_CASE_IF_TYPED
        seen: set[str] = set()
        has_start, best, cut = False, _NOTHING, 0
        for at in range(first, last_start + 1):
            name = self._names[at]
            key = name if name in any_case else self._written[at]
            if has_start and (parting := self._parting(at, is_saved)) > best:
                best, cut = parting, at
            if has_start and key in seen:
                return cut or at
            if name in _STARTS:
                if cut and by_looks:
                    return cut
                has_start, best, cut = True, _NOTHING, 0
            seen.add(key)
        return None

    def _parting(self, at: int, is_saved: bool) -> int:
        before, index = self._run[at - 1], self._run[at]
        gaps = [_gap(self._source, self._tokens, each) for each in range(before + 1, index + 1)]
        if self._names[at] == "format" or any("\ufeff" in gap for gap in gaps):
            return _NEW_FILE
        if any(self._tokens[each]["comment"][0] != ";" for each in range(before + 1, index)):
            return _COMMENT
        if not self._is_double_spaced and any(map(_BLANK_LINE.search, gaps)):
            return _BLANK
        is_past = (
            self._names[at - 1] in _LAST_IF_SAVED and self._names[at] not in _LAST_IF_SAVED[1:]
        )
        return _END_OF_SAVED if is_saved and is_past else _NOTHING
