"""The board and its kernel: shared, busy and gone."""

from playwright.sync_api import expect

from lucie_widget import load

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
