"""Time the board in a real JupyterLab.

python -m benchmarks.board
"""

from __future__ import annotations

import json
import tempfile
from statistics import fmean

from playwright.sync_api import sync_playwright

from lucie_widget import Game
from tests.browser import browsers
from tests.browser.notebook import Notebook
from tests.browser.servers import Server
from tests.browser.table import Table

from .timing import percentile, spread

CLICKS = 40
HARD_DEAL = 26  # of Shamrocks

# From a click to the card's transition running, in milliseconds and in frames.
START_OF_MOTION = """async root => {
    const card = root.querySelector('[data-card=AC]');
    const start = performance.now();
    card.click();
    for (let frames = 0; ; frames++) {
        if (card.getAnimations().some(motion => motion.transitionProperty === 'transform'))
            return [performance.now() - start, frames];
        await new Promise(requestAnimationFrame);
    }
}"""
# A click on a buried card is answered by Python, and leaves the position and its search alone.
ROUND_TRIPS = """async (root, cards) => {
    const [message, times] = [root.querySelector('.lucie-message'), []];
    for (const card of cards) {
        const start = performance.now();
        await new Promise(answered => {
            new MutationObserver((_, observer) => {
                if (!message.textContent.includes('is under')) return;
                observer.disconnect();
                answered();
            }).observe(message, {childList: true});
            root.querySelector(`[data-card="${card}"]`).click();
        });
        times.push(performance.now() - start);
        await new Promise(rested => setTimeout(rested, 31 + times.length % 13));
    }
    return times;
}"""
# A card shuttles to and fro, by the page's own messages, and each view goes out on the real comm.
LONG_GAME = """
    import json, time
    board, times = lucie.Board("super-flower-garden", 9), []
    for move in ["QS-JS", "QS-KS"] * 550:
        stamp = {name: board._view[name] for name in ("revision", "screen")}
        start = time.perf_counter()
        board._session.receive({"type": "move", "move": move, **stamp})
        times.append((time.perf_counter() - start) * 1e3)
    assert board.game.node.depth == len(times)
    board.close()
    print(json.dumps(times))
"""


def time_motion(lab: Notebook) -> None:
    table = lab.show(
        "board = lucie.Board(deal=3)\n"
        "for move in lucie.solve(board.game).moves:\n"
        "    if str(move) == 'AC-F': break\n"
        "    board.game.play(move)\n"
        "board"
    )
    runs = []
    for _ in range(CLICKS):
        lab.page.wait_for_timeout(400)
        runs.append(table.root.evaluate(START_OF_MOTION))
        lab.page.wait_for_timeout(100)
        lab.python("board.game.undo()")
    waited = max(frames for _, frames in runs)
    print(f"click to motion: {spread([time for time, _ in runs])}; at most {waited} frames waited")


def time_python(lab: Notebook) -> None:
    times = json.loads(lab.python(LONG_GAME))
    for first in (0, 950):
        part = times[first : first + 100]
        figures = f"median {percentile(part, 50):.2f} ms, mean {fmean(part):.2f} ms"
        print(f"Python for moves {first + 1} to {first + 100}: {figures}")


def round_trips(table: Table, game: Game, is_searching: bool) -> list[float]:
    buried = [str(fan[0]) for fan in game.position.fans if len(fan) > 1]
    cards = [buried[count % len(buried)] for count in range(CLICKS)]
    times: list[float] = table.root.evaluate(ROUND_TRIPS, cards)
    if is_searching and table.root.locator(".lucie-figures b").last.inner_text().isdigit():
        raise SystemExit("the search ended before the clicks did; choose a harder deal")
    return times


def time_round_trips(lab: Notebook) -> None:
    table = lab.show(f"board = lucie.Board('shamrocks', {HARD_DEAL})\nboard")
    for is_searching in (False, True):
        lab.python(f"board.coach = {is_searching}")
        lab.page.wait_for_timeout(0 if is_searching else 2000)
        times = round_trips(table, Game("shamrocks", HARD_DEAL), is_searching)
        print(f"round trip, {'during a search' if is_searching else 'idle'}: {spread(times)}")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Server.jupyter(home) as server,
        sync_playwright() as playwright,
    ):
        lab = Notebook(browsers.launch(playwright).new_page(), server)
        time_motion(lab)
        time_python(lab)
        time_round_trips(lab)


if __name__ == "__main__":
    main()
