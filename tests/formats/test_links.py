import base64
import random
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest

from lucie_widget import VARIANTS, Game, LucieError, Rules, load, load_all
from lucie_widget.formats.links import deal_link, game_link, read_link, study_link

DATA = Path(__file__).parent / "data"
GAME = load(DATA / "format-1.lucie")
STUDY = load_all(DATA.parents[1] / "studies" / "data" / "week1.lucie")


def records(games):
    return [game.dumps() for game in games]


def packed(kind, data):
    return f"#{kind}=1.{base64.urlsafe_b64encode(zlib.compress(data)).decode()}"


def test_links_of_format_1_still_open():
    numbered, typed, game, study = map(read_link, (DATA / "links-1.txt").read_text().split())
    assert (numbered.kind, records(numbered.games)) == ("deal", [Game("trefoil", 7).dumps()])
    assert (typed.kind, str(typed.games[0].position)) == ("deal", "KC 9S QS / KS KD TS / JS")
    assert (game.kind, records(game.games)) == ("game", [GAME.dumps()])
    assert (study.kind, records(study.games)) == ("study", records(STUDY))


@pytest.mark.parametrize(
    "game",
    [*(Game(name, 10**19) for name in VARIANTS), Game(Rules(redeals=0), 3), GAME],
    ids=repr,
)
def test_a_deal_link_gives_the_same_cards_rules_and_redeals_and_no_moves(game):
    (opened,) = read_link(deal_link(game)).games
    assert (opened.position, opened.deal) == (game.root.position, game.deal)
    assert not opened.root.children


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: f"https://school.example/lucie/?from=mail{link}",
        lambda link: f"<{link}>.",
        lambda link: f" {link}).\n",
        lambda link: f"{link}&utm_source=class",
        lambda link: link.replace("=", "%3D"),
        lambda link: quote(link),
        lambda link: "\r\n".join(link[at : at + 9] for at in range(0, len(link), 9)),
        lambda link: "%20".join(link[at : at + 9] for at in range(0, len(link), 9)),
    ],
)
def test_a_link_as_mail_programs_pass_it_on_reads_the_same(mangle):
    for link in (study_link(STUDY), game_link(GAME), deal_link(Game("the-fan", 12))):
        assert link[-1].isalnum()
        assert records(read_link(mangle(link)).games) == records(read_link(link).games)


def test_a_link_cut_short_or_changed_anywhere_is_refused_or_whole():
    link, refused = game_link(GAME), 0
    for at in range(len("#game=1."), len(link)):
        other = "B" if link[at] != "B" else "C"
        for damaged in (link[:at], link[:at] + other + link[at + 1 :]):
            try:
                assert records(read_link(damaged).games) == [GAME.dumps()]
            except LucieError as error:
                assert "damaged, or was cut short" in str(error)
                refused += 1
    assert refused > 2 * (len(link) - 20)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#deal=klondike.7", "klondike"),
        ("#deal=trefoil.0", "a deal number"),
        ("#deal=trefoil", "damaged"),
        ("#deal=trefoil.7x", "damaged"),
        ("#study=", "damaged"),
        ("#study=2.AAAA", "a later Lucie"),
        (packed("game", b'[Deal "1"]\n1. 5H-9C'), "the game in this link cannot be read: line 2"),
        (packed("study", bytes(6_000_000)), "at most 5 MB"),
        ("#study=1." + "A" * 70_000, "at most 64,000 characters"),
        ("#study=1." + "A" * 3_000_000, "at most 64,000 characters"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_says_why(link, cause):
    with pytest.raises(LucieError, match=cause):
        read_link(link)


@pytest.mark.parametrize("link", ["", "#", "#progress", "https://school.example/"])
def test_other_addresses_carry_nothing(link):
    assert read_link(link) is None


def test_a_game_too_long_for_a_link_is_refused_when_it_is_shared():
    game = Game(deal=1)
    game.annotate(random.Random(1).randbytes(60_000).hex())
    with pytest.raises(LucieError, match=r"at most 64,000 characters.*share it as a file"):
        game_link(game)
