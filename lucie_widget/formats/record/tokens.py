"""Split a record into tags, moves, glyphs, comments and the brackets of variations."""

from __future__ import annotations

import re

from ...model.errors import quoted
from ...model.spelling.cards import SPELLING
from ..text.limits import MAX_DEPTH, MAX_MOVES, TOO_DEEP, TOO_MANY_MOVES
from ..text.source import CARD_WORD, Source
from .version import format_objection

# A match whose `lastgroup` is its kind.
Token = re.Match[str]

_NAME = r"[^\W\d_][\w-]*"
_COMMENT = r"\{[^{}]*\}"
_REMARK = r";[^\n]*"
_MOVE = rf"(?:\*\s*)?{CARD_WORD}\s*->?\s*{CARD_WORD}"
_FANS = r"<[^<>{}]*>"
_TAG = (
    rf'\[\s*(?P<name>{_NAME})(?:[\s:=]*"(?P<quoted>.*?)"\s*'
    r'|[ \t:=]+(?P<bare>[^\s:="\[\]][^"\n\[\]]*))\]'
)
_TOKEN = re.compile(
    r"[\s,\x1a]*(?:[0-9]+ ?[.…]+\s*)?(?:"
    r"(?P<open>\()|(?P<close>\))"
    rf"|(?P<move>{_MOVE})"
    rf"|(?P<comment>{_COMMENT}|{_REMARK})"
    r"|(?P<glyph>[!?‼⁇⁈⁉]+\ufe0f?|\$[1-6]\b)"
    r"|(?P<redeal>redeal\b)"
    rf"|(?P<fans>{_FANS})"
    rf"|(?P<tag>{_TAG})"
    r"|(?P<star>\*(?![^\s;{\[]))|(?P<fence>```\w*)|(?P<other>[^\s,]+)|(?P<end>\Z))",
    re.IGNORECASE | re.DOTALL,
)
_STRIDE = re.compile(
    rf"(?:[^-{{\[<;]+|{_COMMENT}|{_REMARK}|{_FANS}|{_TAG}){{1,500}}|(?P<dash>-)|(?P<fault>.)",
    re.DOTALL,
)
_A_MOVE = re.compile(rf"(?<!\w){SPELLING}\s*->?\s*(?:{SPELLING}|[FE]\b)|redeal\b", re.IGNORECASE)
_A_TAG = re.compile(rf'\[ *(?:{_NAME}[ \t:=]*"|(?:format|variant|deal|layout)\b)', re.IGNORECASE)
_NEXT_TAG = re.compile(r"[\]\n][ \t]*\[[ \t]*[^\W\d]")
# Reading takes time for each part of a record, however small. No record that is saved has so many.
_MOST_WITH_NO_MOVE, _MOST_A_MOVE = 50_000, 20
_TOO_MANY_NOTES = (
    f"a record holds at most {_MOST_WITH_NO_MOVE:,} tags, comments and marks, "
    f"and {_MOST_A_MOVE} more for each move"
)
_UNREADABLE = {
    "{": "this comment has no } before the next { or the end; in a comment write \\{ for {",
    "}": "this } closes no comment; in a comment write \\} for }",
    "[": 'this tag cannot be read; write one like [Title "My game"]',
    "<": "the fans of this redeal have no closing >",
}


def is_record(source: Source) -> bool:
    """Whether the text has a tag, which no bare layout has."""
    return bool(_A_TAG.search(source.plain))


def tokens_of(source: Source) -> list[Token]:
    """All the tokens, so that a record past the limits is refused before any move is played."""
    _count_card_moves(source)
    _check_size(source)
    tokens = []
    moves = depth = 0
    has_ended = False
    for token in _TOKEN.finditer(source.plain, _after_lead_in(source)):
        kind = token.lastgroup
        if has_ended and kind not in ("tag", "comment", "fence", "end"):
            reason = "only comments may follow the * that ends the game"
            raise source.error(start_of(token), reason)
        if kind in ("move", "redeal"):
            moves += 1
            if moves > MAX_MOVES:
                raise source.error(start_of(token), TOO_MANY_MOVES)
        elif kind in ("open", "close"):
            depth += 1 if kind == "open" else -1
            if depth > MAX_DEPTH:
                raise source.error(start_of(token), TOO_DEEP)
        elif kind == "tag":
            has_ended = False  # the next record of a study
            _check_tag(source, token)
        elif kind == "other":
            raise source.error(start_of(token), _why_unreadable(source, token))
        elif kind == "comment":
            _check_remark(source, token)
        elif kind == "star":
            has_ended = True
        elif kind in ("fence", "end"):
            continue
        tokens.append(token)
        if len(tokens) > _MOST_WITH_NO_MOVE + _MOST_A_MOVE * moves:
            raise source.error(start_of(token), _TOO_MANY_NOTES)
    return tokens


def _after_lead_in(source: Source) -> int:
    """Where the record starts: past an e-mail's "Ada wrote:", unless that has a move to lose."""
    return 0 if _A_MOVE.search(source.plain, 0, source.quoted_from) else source.quoted_from


def _check_remark(source: Source, token: Token) -> None:
    """Moves parted by semicolons must not pass for a remark."""
    if token["comment"].startswith(";"):
        rest, moves = _A_MOVE.subn("", token["comment"])
        if moves and not re.search(r"[^\W\d]", re.sub(_COMMENT, "", rest)):
            reason = "; makes a remark of these moves; part moves with spaces, or put these in { }"
            raise source.error(start_of(token), f"this {reason}")


def _check_size(source: Source) -> None:
    plain = source.plain
    if plain.count("[%") > _MOST_WITH_NO_MOVE + _MOST_A_MOVE * (
        plain.count("-") + plain.count("<")
    ):
        raise source.error(plain.rindex("[%"), _TOO_MANY_NOTES)


def _count_card_moves(source: Source) -> None:
    """Refuse too many moves by their dashes alone, however many notes lie between them."""
    if source.plain.count("-") <= MAX_MOVES:
        return
    moves = 0
    for stride in _STRIDE.finditer(source.plain):
        if stride["fault"]:
            return
        moves += bool(stride["dash"])
        if moves > MAX_MOVES:
            raise source.error(stride.start(), TOO_MANY_MOVES)


def span_of(token: Token) -> tuple[int, int]:
    """Where a token lies, without the spaces and the move number before it."""
    return token.span(token.lastgroup or 0)


def start_of(token: Token) -> int:
    return span_of(token)[0]


def comment_span(comment: Token) -> tuple[int, int]:
    """A comment's text: inside its braces, or after its semicolon."""
    start, end = span_of(comment)
    return start + 1, end - comment["comment"].startswith("{")


def value_span(tag: Token) -> tuple[int, int]:
    return tag.span("quoted" if tag["bare"] is None else "bare")


def _check_tag(source: Source, tag: Token) -> None:
    start, end = value_span(tag)
    if _NEXT_TAG.search(source.plain, start, end):
        raise source.error(start_of(tag), f'the {quoted(tag["name"])} tag does not end with "]')
    # Checked at once, since the rest of a newer record may not be readable.
    name = source.text[slice(*tag.span("name"))]
    if name.lower() == "format" and (reason := format_objection(source.free_text(start, end))):
        raise source.error(start, reason)


def _why_unreadable(source: Source, token: Token) -> str:
    word = source.text[slice(*span_of(token))]
    return _UNREADABLE.get(word[0]) or (
        f"{quoted(word)} is not a move; write one like 5H-6H, AH-F, KS-E or redeal,"
        " and put comments in { }"
    )
