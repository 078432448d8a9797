import pytest

from lucie_widget import Game, LucieError, export_html, export_svg

GAME = Game(deal=1)


@pytest.mark.parametrize(
    ("export", "name"),
    [(export_html, name) for name in ("a.lucie", "a.svg", "a.PDF", "a.ipynb")]
    + [(export_svg, name) for name in ("a.lucie", "a.htm", "a.png")],
)
def test_a_name_that_promises_another_format_is_refused(tmp_path, export, name):
    with pytest.raises(LucieError, match="is the name of"):
        export(GAME, tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("export", [export_html, export_svg])
@pytest.mark.parametrize("name", ["page", "deal.1", "a.lucie.out", "a.xml"])
def test_an_unusual_name_is_written_and_written_again(tmp_path, export, name):
    for _ in range(2):
        export(GAME, tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(b"<")


@pytest.mark.parametrize("export", [export_html, export_svg])
def test_no_export_replaces_a_game(tmp_path, export):
    GAME.save(path := tmp_path / "game.txt")
    with pytest.raises(LucieError, match="holds a game"):
        export(GAME, path)
    assert path.read_text() == GAME.dumps()
