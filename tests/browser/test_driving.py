"""A board that Python drives, a guess game stepped through, and paper."""

from playwright.sync_api import expect

EXERCISE = """
    board, heard = lucie.Board(deal=1), []
    board.on_move(heard.append)
    board.on_card(lambda card: board.highlight([card], ["7D-8D"], role="victim"))
    board
"""
GUESS = '[Mode "guess"] [Deal "1"] 7D-8D AH-F {Now think.} (6D-7D {Slower.}) 6D-7D! 2H-F {The end.}'


def test_python_hears_clicks_and_moves_and_draws_on_the_board(cells):
    table = cells.show(EXERCISE)
    table.pick("AH")
    table.expect_roles("victim", "AH")
    expect(table.arrows("victim")).to_have_count(1)
    cells.python("board._on_card.clear()")
    table.play("7D-8D")
    expect(table.arrows("victim")).to_have_count(0)
    assert cells.value("heard, '[%' in board.game.dumps()") == "[7D-8D] False"
    cells.python("board.on_move(lambda move: 1 / 0)")
    table.play("AH-F")
    expect(table.message).to_contain_text("ZeroDivisionError")
    table.expect_score(1)
    cells.python("board.hide = ['undo']; board.four_colour = True")
    expect(table.root.get_by_role("button", name="Undo")).to_have_count(0)
    expect(table.card("8D")).to_have_css("color", "rgb(18, 89, 195)")


def test_a_guess_game_steps_up_to_its_key_move_and_then_whole(cells):
    table = cells.show(f"lucie.Study([lucie.loads({GUESS!r})])")
    cells.resize(390, 720)
    table.press("Next")
    table.expect_step("Step 1 of 2")
    table.press("Next")
    table.expect_one_screen("Now think.")
    expect(table.button("Next")).to_be_disabled()
    table.press("Previous")
    table.expect_score(0)
    table.press("Moves")
    table.expect_step("Step 1 of 2")
    table.press("Back to the game")
    table.press("Next")
    table.expect_score(1)
    table.play("6D-7D")
    table.expect_step("Step 3 of 4")
    table.press("Play")
    table.expect_text("The end.")
    assert table.serious_violations() == []


def test_share_gives_an_article_that_prints(cells, tmp_path):
    table = cells.show("lucie.Board(deal=1)")
    table.play("7D-8D")
    table.press("Share")
    table.download("Export article").save_as(tmp_path / "game.html")
    cells.page.goto((tmp_path / "game.html").as_uri())
    expect(cells.page.get_by_text("1. 7♦ on 8♦")).to_be_visible()
    assert cells.page.locator("img").evaluate("picture => picture.naturalWidth") > 0
    assert cells.page.pdf(format="A4").startswith(b"%PDF")
