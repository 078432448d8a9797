// The class list, the work that it leaves in doubt, and the term's weeks.
import { button, field, fill, h, select, setText } from "../dom";
import type { Order, Teaching } from "../protocol";
import { chooser, row, step } from "./parts";
import type { Named } from "./uploads";

export function gradebook(send: (order: Order) => void, addRoster: (files: Named[]) => void) {
  const about = h("span", "remark");
  const remover = button("Remove the list", () => send({ type: "drop-roster" }));
  const doubts = h("div");
  const weeks = h("div");
  const keeper = button("Add these marks to the term", () => send({ type: "keep" }));
  const giver = button("Download the term", () => send({ type: "term" }), "is-primary");
  let drawn = "";

  function draw(now: Teaching): void {
    keeper.hidden = !now.report;
    giver.hidden = !now.weeks.length;
    remover.hidden = !now.roster.length;
    const state = JSON.stringify([now.roster, now.doubts, now.weeks]);
    if (state === drawn) return;
    drawn = state;
    const count = now.roster.length;
    setText(
      about,
      count ? `${count} on the list.` : "Optional: an .xlsx or .csv file, a student a row.",
    );
    const names = now.roster.map(([at, name]): [string, string] => [`${at}`, name]);
    fill(
      doubts,
      ...now.doubts.map(([player, doubt, at]) => {
        const choice = select([["-1", "Not settled"], ...names], `${at}`);
        choice.onchange = () => send({ type: "settle", player, row: Number(choice.value) });
        return row(field(`Who is ${player}?`, choice), h("span", "remark", doubt));
      }),
    );
    fill(
      weeks,
      ...now.weeks.map(([text, title]) =>
        row(
          h("b", {}, title),
          button("Remove", () => send({ type: "drop-week", text }), "is-small"),
        ),
      ),
    );
  }

  return {
    draw,
    roster: h(
      "div",
      {},
      row(chooser("Choose a class list", {}, addRoster), remover, about),
      doubts,
    ),
    term: step(
      "4. Add up the term",
      h(
        "p",
        "remark",
        "Mark a week, add it here, and press Clear before the next. The totals stay in this browser.",
      ),
      weeks,
      row(keeper, giver),
    ),
  };
}
