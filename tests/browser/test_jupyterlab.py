"""What only a real JupyterLab can show: its kernel, its keys, its room and its saved state."""

from playwright.sync_api import expect

from lucie_widget import load
from tests.browser.teachers_lesson import follow_the_steps
from tests.browser.test_layout import GAME
from tests.browser.test_playing import WINNABLE, WINNING_LINE
from tests.browser.test_records import RECORD
from tests.browser.test_trainer import FITS

SMALL = "lucie.Game.from_layout('KC QC JC / QH KH')"


def test_two_views_agree_and_two_boards_do_not(lab):
    lab.show(f"board = lucie.Board({SMALL})\nboard", "board", f"lucie.Board({SMALL})")
    first, second, other = (lab.table(index) for index in range(3))
    second.play("JC-F")
    first.expect_score(48)
    lab.python("board.game.play('QC-F')")
    first.expect_score(49)
    second.expect_score(49)
    other.expect_score(47)


def test_boards_sit_in_ipywidgets_layouts_with_controls_hidden(lab):
    lab.show(f"""
        import ipywidgets
        left, right = lucie.Board({SMALL}, hide=["hint", "undo"]), lucie.Board({SMALL})
        label = ipywidgets.Label()
        ipywidgets.dlink((left, "score"), (label, "value"), "Score: {{}}".format)
        ipywidgets.VBox([ipywidgets.HBox([left, right]), label])
    """)
    left, right = lab.table(0), lab.table(1)
    left.play("JC-F")
    expect(lab.page.get_by_text("Score: 48")).to_be_visible()
    expect(left.button("Hint")).to_be_hidden()
    expect(right.button("Hint")).to_be_visible()
    one, other = left.root.bounding_box(), right.root.bounding_box()
    assert one["y"] == other["y"]
    assert min(one["width"], other["width"]) > 360


def test_a_busy_kernel_is_reported_and_plays_every_click_when_free(lab):
    table = lab.show(f"import pathlib, time\nboard = lucie.Board({SMALL})\nboard")
    lab.start_python("while not pathlib.Path('go-on').exists(): time.sleep(0.05)")
    table.pick("JC")
    expect(table.alarm).to_contain_text("kernel is")
    table.expect_flagged("card.is-home[data-card=JC]")
    table.pick("QC")
    (lab.server.folder / "go-on").touch()
    table.expect_score(49)
    expect(table.alarm).to_be_hidden()
    assert lab.value("board.game.moves") == "[JC-F, QC-F]"


def test_after_a_restart_no_move_is_shown_and_the_game_can_be_downloaded(lab):
    table = lab.show(f"lucie.Board({SMALL})")
    table.play("JC-F")
    table.expect_score(48)
    lab.restart_kernel()
    table.pick("QC")
    expect(table.alarm).to_contain_text("The kernel is gone")
    table.expect_flagged("card.is-home[data-card=QC]")
    assert list(map(str, load(table.download("Download the game").path()).moves)) == ["JC-F"]


def test_a_click_is_on_disk_before_the_next_cell_runs_and_after_a_shutdown(lab):
    table = lab.show(
        "import lucie_widget.app.session\nlucie_widget.app.session._QUIET_SECONDS = 600\n"
        f"lucie.Board({SMALL}, autosave='slow.lucie')"
    )
    table.play("JC-F", "QC-F")
    expect(table.root.locator("[aria-current]")).to_contain_text("2. ")
    assert load(lab.server.folder / "slow.lucie").score == 47
    assert lab.value("lucie.load('slow.lucie').score") == "49"
    table.play("KC-F")
    expect(table.root.locator("[aria-current]")).to_contain_text("3. ")
    lab.restart_kernel()
    assert load(lab.server.folder / "slow.lucie").score == 50


def test_a_game_is_won_by_keys_alone_and_no_key_reaches_the_notebook(lab):
    begun = len(WINNING_LINE) - 24
    assert {move.target == "F" for move in WINNING_LINE[begun:]} == {True, False}
    record = f"[Deal {WINNABLE}] {' '.join(map(str, WINNING_LINE[:begun]))}"
    table = lab.show(f"lucie.Board(lucie.loads({record!r}).position)", "1 + 1")
    sources, keys = lab.sources(), lab.page.keyboard

    def tab_to_the_table():
        table.root.focus()
        keys.press("Tab")

    def cursor():
        return lab.page.evaluate("document.activeElement.dataset.card")

    tab_to_the_table()
    for key in ("d", "d", "a", "b", "x", "1", "Control+z", "ArrowDown", "ArrowUp", "Escape"):
        keys.press(key)
    for made, move in enumerate(WINNING_LINE[begun:], 1):
        for _ in range(18):
            if cursor() != str(move.card):
                keys.press("ArrowRight")
        keys.press("Enter")
        if move.target != "F":
            keys.press("Enter")
        expect(table.root.locator("[aria-current]")).to_contain_text(f"{made}. ")
    expect(table.root.get_by_role("status")).to_contain_text("king of hearts home")
    table.expect_score(52)
    keys.press("u")
    table.expect_score(51)
    assert lab.sources() == sources


def test_in_lesson_8_a_position_becomes_a_link_a_hand_in_and_a_mark(lab):
    expect(follow_the_steps(lab)).to_contain_text("0.75")


def test_each_widget_fits_one_screen_in_either_theme(lab):
    board = lab.show(
        "lucie.Board('three-shuffles-and-a-draw', 1, coach=True)",
        "lucie.Puzzle(lucie.Game(deal=13), 'win')",
        f"lucie.Replay(lucie.load({str(GAME)!r}))",
        f"lucie.Replay(lucie.load({str(GAME)!r}), hide=['moves'])",
        "lucie.Study([lucie.loads('[Deal 8] [Goal chance]')], hand_in=True)",
        "lucie.Trainer()",
    )
    puzzle, replay, bare_replay, study, trainer = map(lab.table, range(1, 6))
    sizes = (390, 720), (1366, 625)  # each change of size is slow, so there are few

    for table in (board, puzzle):
        table.press("Hint")
        expect(table.message).to_have_attribute("data-tone", "advice")
    for size in sizes:
        lab.resize(*size)
        for table in (board, puzzle, study):
            table.expect_one_screen()
        for table in (replay, bare_replay):
            table.expect_one_screen("Begin with the Aces")
        lab.page.wait_for_function(FITS, arg=trainer.root.element_handle())
    board.play("TH-JH")
    puzzle.play("TD-JD")
    for size in reversed(sizes):
        lab.resize(*size)
        board.expect_one_screen("10♥ on J♥: ")
        puzzle.expect_one_screen("no way to win")
    for name, dark in (("Dark", 6), ("Light", 0)):
        lab.use_theme(name)
        expect(lab.page.locator(".lucie.is-dark")).to_have_count(dark)
        assert board.serious_violations() == []
    lab.restart_kernel()
    board.pick("KS")
    for size in sizes:
        lab.resize(*size)
        board.expect_one_screen("The kernel is gone")


def test_a_board_reopened_with_no_kernel_is_a_picture_and_a_slider_steps_a_replay(lab):
    linked = f"""
        import ipywidgets
        replay = lucie.Replay(lucie.loads({RECORD!r}))
        slider = ipywidgets.IntSlider(max=replay.length)
        link = ipywidgets.jslink((slider, "value"), (replay, "step"))
        ipywidgets.VBox([slider, replay])
    """
    lab.show("lucie.Board(deal=1)", linked)
    table = lab.table(1)
    lab.page.locator(".noUi-handle").press("ArrowRight")
    expect(table.root.locator(".lucie-count")).to_contain_text("Step 1 of")
    table.press("Next")
    expect(lab.page.locator(".widget-readout")).to_have_text("2")
    lab.open(lab.save())
    board, other = (lab.page.locator(".jp-Cell-outputArea").nth(index) for index in (0, 1))
    expect(board).to_contain_text("Run this cell to go on.", use_inner_text=True)
    expect(board.get_by_alt_text("0 of 52 home")).to_be_visible()
    expect(other).to_contain_text("model not found")
