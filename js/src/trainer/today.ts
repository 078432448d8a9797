import { Check, Flame } from "lucide";
import { type Child, fill, h, hide } from "../dom";
import { icon } from "../icons";
import { group } from "../panel/controls";
import type { TodayView } from "../protocol";
import { Table } from "../table/table";
import { lines, Page } from "./page";

export class TodayScreen extends Page<TodayView> {
  private readonly table = new Table(false);
  private readonly list = h("ol", "list");

  private readonly greeting = h(
    "div",
    "greeting",
    h(
      "p",
      {},
      "Patience with every card face up: bring all 52 home, from Ace to King. Only the order of your moves decides a deal.",
    ),
    group(
      this.action(
        "Learn in 2 minutes",
        "",
        () => this.app.ask({ type: "begin", errand: "learn" }),
        "is-primary is-small",
      ),
      this.action(
        "I know how",
        "",
        () => this.app.ask({ type: "begin", errand: "skip-learning" }),
        "is-small",
      ),
    ),
  );

  protected heading(): Child[] {
    const { date, streak } = this.view;
    const name = `${streak}-day streak`;
    const names = { class: "lucie-streak", role: "img", "aria-label": name, title: name };
    const flame = h("span", names, icon(Flame), this.isWide ? name : `${streak}`);
    return [h("b", {}, date[this.isWide ? 0 : 1]), streak > 0 && flame];
  }

  protected idleWords(): string {
    return this.view.closing || "Three steps, about ten minutes.";
  }

  protected build(): void {
    const { items, question, closing } = this.view;
    const next = items.find(({ isDone, action }) => action && !isDone);
    const rows = items.map((item, index) => {
      const { errand, title, detail, action, isDone } = item;
      const begin = () =>
        this.leave(errand === "deal" && !isDone ? question : "", { type: "begin", errand });
      return h(
        "li",
        isDone ? "row-item is-done" : "row-item",
        h("i", {}, isDone ? icon(Check) : `${index + 1}`, isDone && h("span", "unseen", "Done")),
        // On a phone the greeting takes the room of all but the first step's words.
        lines(title, this.view.isNewcomer && !this.isWide && index ? "" : detail),
        action &&
          this.action(action, `${action}: ${title}`, begin, item === next ? "is-primary" : ""),
      );
    });
    fill(this.list, ...rows);
    this.body.before(this.greeting);
    hide(this.greeting, !this.view.isNewcomer);
    // A newcomer reaches for a card.
    this.table.felt.onclick = () => rows[0]?.querySelector("button")?.click();
    this.element.classList.toggle("is-done", Boolean(closing));
    if (!this.body.hasChildNodes()) fill(this.body, this.table.element, this.list);
  }

  update(): void {
    super.update();
    const room = this.body.clientHeight - (this.isWide ? 0 : this.list.offsetHeight);
    this.table.draw(this.view, room);
  }
}
