"""Authoring, keeping, replaying and sharing a game."""

from playwright.sync_api import expect

from lucie_widget import Game, export_html, export_svg, load, loads
from tests.browser.table import Table

RECORD = """[Title "Two ways"] [Layout "QC JC / TC KC / KD QD"]
{Which card first?} QD-F! {Always look for these. [%mark KD] [%arrow KD-F]}
(redeal? {No.}) KD-F redeal {A new deal.}"""
MARKUP = "</script><script>window.ran=1</script><img src=x onerror=window.ran=1>"


def comment_of(table):
    return table.root.get_by_role("group", name="Comment")


def move_named(table, text):
    return table.root.get_by_role("link", name=text)


def test_a_game_is_authored_resumed_after_a_restart_and_replayed(cells):
    table = cells.show("lucie.Board(deal=1, autosave='lesson.lucie')")
    table.press("Annotate")
    table.root.get_by_label("Title of the game").fill("Deal one")
    table.play("TH-JH")
    table.press("?? blunder")
    table.root.get_by_role("textbox", name="Comment").fill("Buries the Ace.")
    table.press("Undo")
    table.play("8C-9C")
    table.press("Delete")
    table.dialog.get_by_role("button", name="Delete").click()
    expect(move_named(table, "8♣ on 9♣")).to_have_count(0)
    table.play("7D-8D")
    table.press("Promote")
    table.press("Arrow")
    table.pick("AH")
    table.place("AH", "F").click()
    table.press("Mark")
    table.pick("AH")
    table.expect_flagged("marked", "AH")

    table = cells.run_again()
    expect(table.root.locator(".lucie-editor")).to_be_hidden()
    table.expect_text("Deal one")
    table.expect_flagged("marked", "AH")
    assert load(cells.folder / "lesson.lucie").node.note.arrows[0].label == "A♥ home"

    table = cells.show("replay = lucie.Replay(lucie.load('lesson.lucie'))\nreplay")
    table.press("Next")
    expect(comment_of(table)).to_contain_text("1. 7♦ on 8♦")
    expect(table.root.locator(".lucie-arrow")).to_have_count(1)
    move_named(table, "10♥ on J♥").click()
    expect(comment_of(table)).to_contain_text("10♥ on J♥ ??Buries the Ace.")


def test_a_replay_steps_by_keys_slider_python_and_itself(cells):
    table = cells.show(f"replay = lucie.Replay(lucie.loads({RECORD!r}))\nreplay")
    table.press("Last")
    expect(comment_of(table)).to_contain_text("3. RedealA new deal.")
    cells.page.keyboard.press("ArrowLeft")
    table.expect_step("Step 2 of 3")
    assert cells.value("replay.step") == "2"
    table.root.get_by_role("slider").fill("0")
    table.press("Play")
    table.expect_step("Step 3 of 3")
    cells.python("replay.step = 1")
    table.expect_flagged("marked", "KD")
    table.press("Play from here")
    table.play("KD-F")
    table.expect_score(48)
    table.press("Back to the replay")
    table.expect_score(47)


def test_real_cards_are_typed_in_and_so_is_their_redeal(cells):
    table = cells.show("board = lucie.Board()\nboard")
    table.press("New game")
    table.root.get_by_text("Type or paste a layout").click()
    box = table.root.get_by_label("Layout or record")
    box.fill("1. 10♣ Q♣ K♣\n2. 9X")
    table.press("Play this layout")
    expect(table.dialog).to_contain_text("Line 2, column 4: '9X' is not a card.")
    box.fill("1. 10♣ Q♣ K♣\n2. J♣")
    table.root.get_by_label("Redeals left").fill("1")
    table.press("Play this layout")
    table.press("Redeal (1)")
    table.root.get_by_label("The fans as they fell").fill("kc qc jc\n10c")
    table.press("Redeal now")
    table.expect_text("Last deal")
    assert cells.value("board.position") == "KC QC JC / TC"


def test_a_failed_autosave_shows(cells):
    table = cells.show("lucie.Board(autosave='no-such-folder/game.lucie')")
    expect(table.alarm).to_contain_text("Not saved to game.lucie")


def test_the_board_opens_a_record_and_shares_it_three_ways(cells):
    table = cells.show("lucie.Board()")
    table.press("New game")
    file = {"name": "a.lucie", "mimeType": "text/plain", "buffer": RECORD.encode("utf-16")}
    table.root.locator("input[type=file]").set_input_files(file)
    table.expect_text("A new deal.")
    shared = {}
    for name in ("Download record", "Export page", "Export picture"):
        table.press("Share")
        download = table.download(name)
        shared[download.suggested_filename] = download.path().read_text(encoding="utf-8")
    assert shared["two-ways.lucie"] == loads(RECORD).dumps()
    assert shared["two-ways.html"].startswith("<!doctype html>")
    assert shared["two-ways.svg"].startswith("<svg")


def test_an_exported_page_replays_offline_from_a_step(offline, tmp_path):
    export_html(loads(RECORD), tmp_path / "game.html")
    offline.goto(f"{(tmp_path / 'game.html').as_uri()}#step=1")
    table = Table(offline)
    expect(comment_of(table)).to_contain_text("Always look for these.")
    offline.keyboard.press("ArrowRight")
    table.expect_score(48)
    assert offline.url.endswith("#step=2")
    move_named(table, "1. Redeal").click()
    expect(comment_of(table)).to_contain_text("No.")
    assert table.serious_violations() == []


def test_an_exported_page_fits_an_iframe(offline, tmp_path):
    export_html(Game(deal=1), tmp_path / "game.html")
    frame = '<iframe src="game.html" width=900 height=520 sandbox="allow-scripts"></iframe>'
    (tmp_path / "site.html").write_text(frame)
    offline.goto((tmp_path / "site.html").as_uri())
    root = offline.frame_locator("iframe").locator(".lucie")
    expect(root.locator("[data-card='6H']")).to_be_in_viewport(ratio=0.99)
    assert root.evaluate("() => document.documentElement.scrollHeight <= innerHeight")


def marked_up():
    game = Game.from_layout("JC QC / KC")
    game.tags["Title"] = MARKUP
    game.annotate(MARKUP, hint=MARKUP)
    return game


def assert_nothing_ran(page):
    assert page.evaluate("[window.ran, document.querySelector('img[src=x]')]") == [None, None]


def test_markup_stays_text_in_the_widgets(cells):
    cells.show(
        f"game = lucie.loads({marked_up().dumps()!r})\n"
        "lucie.Board(game, autosave='absent/<img src=x onerror=window.ran=1><script>')",
        "lucie.Replay(game)",
        "lucie.Puzzle(game, 'win', prompt=game.tags['Title'])",
        "game",
    )
    board, replay, puzzle = (cells.table(index) for index in range(3))
    board.press("Hint")
    expect(board.message).to_have_text(MARKUP)
    expect(board.alarm).to_contain_text("<img src=x onerror=window.ran=1><script>")
    expect(comment_of(replay)).to_contain_text(MARKUP)
    expect(puzzle.root.locator(".lucie-prompt")).to_have_text(MARKUP)
    expect(cells.page.get_by_alt_text("Fans, bottom card first")).to_be_visible()
    assert_nothing_ran(cells.page)


def test_markup_stays_text_in_the_exports(offline, tmp_path):
    export_html(marked_up(), tmp_path / "game.html")
    offline.goto((tmp_path / "game.html").as_uri())
    expect(comment_of(Table(offline))).to_contain_text(MARKUP)
    expect(offline).to_have_title(MARKUP)
    assert_nothing_ran(offline)
    export_svg(marked_up(), tmp_path / "game.svg")
    offline.goto((tmp_path / "game.svg").as_uri())
    expect(offline.locator("text").last).to_contain_text("</script><script>")
    assert_nothing_ran(offline)
