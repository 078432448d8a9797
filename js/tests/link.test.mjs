import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Link } from "../src/link";

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

function line() {
  const python = { view: { revision: 0, screen: 1, ack: "", notice: "" }, sent: [], isGone: false };
  const send = (message) => {
    if (python.isGone) throw new Error("Cannot send");
    python.sent.push(message);
  };
  const drawn = [];
  const link = new Link({ view: () => python.view, send }, () => drawn.push("screen"));
  const answer = (notice = "") => {
    const { revision } = python.view;
    python.view = { ...python.view, revision: revision + 1, ack: python.sent.at(-1).id, notice };
    link.receive();
  };
  const click = (move) => link.whenSettled(() => link.hope({ type: "move", move }));
  const played = () => python.sent.filter(({ move }) => move).map((m) => [m.move, m.revision]);
  return { python, link, answer, click, played, drawn };
}

test("a move is shown ahead of its answer, and taken back if none comes", () => {
  const { link, click } = line();
  click("AH-F");
  assert.deepEqual([link.health, link.hopedMove], ["well", "AH-F"]);
  mock.timers.tick(700);
  assert.deepEqual([link.health, link.hopedMove], ["busy", ""]);
  mock.timers.tick(6000);
  assert.equal(link.health, "silent");
});

test("the screen is redrawn by an answer, and not by the asking", () => {
  const { click, answer, drawn } = line();
  click("AH-F");
  assert.deepEqual(drawn, []);
  answer();
  assert.deepEqual(drawn, ["screen"]);
});

test("a move that cannot be sent is not shown, and the screen is redrawn to say so", () => {
  const { python, link, click, drawn } = line();
  python.isGone = true;
  click("AH-F");
  assert.deepEqual([link.health, link.hopedMove, drawn], ["gone", "", ["screen"]]);
});

test("a comment sent while a move waits for its answer leaves the card where it went", () => {
  const { link, click } = line();
  click("AH-F");
  link.ask({ type: "write", step: 0, comment: "Home." });
  assert.equal(link.hopedMove, "AH-F");
});

for (const wait of [0, 700, 6000]) {
  test(`a second click after ${wait} ms is played on the position that the first leads to`, () => {
    const { link, click, answer, played } = line();
    click("AH-F");
    mock.timers.tick(wait);
    click("2H-F");
    assert.deepEqual(played(), [["AH-F", 0]]);
    answer();
    assert.deepEqual(played().at(-1), ["2H-F", 1]);
    assert.equal(link.health, "well");
  });
}

test("only its own answer settles a message", () => {
  const { python, link, answer } = line();
  const notices = [];
  link.ask({ type: "hint" }, ({ notice }) => notices.push(notice));
  python.view = { ...python.view, ack: "another-page:1", notice: "Not ours." };
  link.receive();
  answer("Ours.");
  link.receive();
  assert.deepEqual(notices, ["Ours."]);
});

test("a line that is cut while silent is found to be gone, and nothing waits to be played", () => {
  const { python, link, click, played } = line();
  click("AH-F");
  mock.timers.tick(6000);
  python.isGone = true;
  click("2H-F");
  assert.deepEqual([link.health, link.hopedMove], ["gone", ""]);
  python.isGone = false;
  link.receive();
  assert.deepEqual(played(), [["AH-F", 0]]);
});
