import { openLesson } from "../dialogs/lesson";
import { button, type Child, enable, fill, h, paragraphs, press } from "../dom";
import { group } from "../panel/controls";
import type { Fault, Past, ProgressView } from "../protocol";
import { results, trend } from "./charts";
import { lines, Page } from "./page";

const PARTS = ["Results", "Errors", "Games"];
// In characters. Jupyter drops a message of 10 MB.
const PIECE = 1_000_000;
const MOST_BYTES = 200e6;
// It outlasts the screen, so that Back from a review returns to the list.
let shownPart = 0;

export class ProgressScreen extends Page<ProgressView> {
  protected heading(): Child[] {
    const carry = this.action("Export or merge", "", () => this.openTransfer(), "is-small");
    return [this.isWide && h("b", {}, "Progress"), carry];
  }

  protected idleWords(): string {
    return this.view.figures.streaks;
  }

  protected build(): void {
    const { figures, games, page, pages } = this.view;
    if (!figures.played) {
      const start = () => this.app.ask({ type: "tab", tab: "today" });
      const text = "Finish one, and see here how much was skill and how much was luck.";
      const go = this.action("Go to Today", "", start, "is-primary");
      fill(this.body, h("div", "nothing", lines("No games yet", text), go));
      return;
    }
    const turn = (label: string, to: number) => {
      const act = () => this.app.ask({ type: "browse", page: to });
      const element = this.action(label, "", act, "is-small");
      enable(element, to >= 0 && to < pages);
      return element;
    };
    const faults = figures.faults.map((fault) => this.fault(fault));
    const contents: Child[][] = [
      [...results(figures), ...figures.trends.map(trend)],
      [faults.length ? h("ul", "list", ...faults) : h("p", {}, "No errors have been found.")],
      [
        h("ul", "list", ...games.map((game) => this.past(game))),
        pages > 1 && group(turn("Newer", page - 1), turn("Older", page + 1)),
      ],
    ];
    const parts = PARTS.map((name, at) => {
      const names = { class: "lucie-part", role: "group", "aria-label": name, tabindex: 0 };
      return h("div", names, h("b", "part-title", name), ...(contents[at] ?? []));
    });
    const show = (chosen: number) => {
      shownPart = chosen;
      for (const [at, part] of parts.entries()) part.classList.toggle("is-shown", at === chosen);
      for (const [at, one] of switches.entries()) press(one, at === chosen);
    };
    const switches = PARTS.map((name, at) => this.action(name, "", () => show(at), "is-small"));
    show(shownPart);
    fill(this.body, h("div", "switches", ...switches), ...parts);
  }

  private fault({ title, count, lesson, drill }: Fault): HTMLElement {
    const { app } = this;
    const train = () => {
      app.dialogs.close();
      app.ask({ type: "train", theme: drill });
    };
    const teach = () => openLesson(app, lesson, drill && button("Drill", train, "is-primary"));
    const width = (75 * count) / (this.view.figures.faults[0]?.count ?? 1);
    const amount = h("span", { class: "lucie-amount", style: `width:${width}%` });
    return h(
      "li",
      "row-item",
      lines(title, h("span", "level", amount, `${count}`)),
      this.action("Lesson", `Lesson: ${title}`, teach, "is-small"),
      drill && this.action("Drill", `Drill: ${title}`, train, "is-small"),
    );
  }

  private past({ game: past, title, detail, kind }: Past): HTMLElement {
    const resume = () => this.leave(this.view.question, { type: "revisit", past, resume: true });
    const review = () => this.app.ask({ type: "revisit", past });
    return h(
      "li",
      "row-item",
      h("span", { "data-kind": kind }),
      lines(title, detail),
      kind === "abandoned" && this.action("Go on", `Go on: ${detail}`, resume, "is-small"),
      this.action("Review", `Review: ${detail}`, review, "is-small"),
    );
  }

  private openTransfer(): void {
    const { app } = this;
    const picker = h("input", { type: "file", hidden: true });
    picker.onchange = async () => {
      const [file] = picker.files ?? [];
      const text = file && file.size <= MOST_BYTES && (await file.text().catch(() => ""));
      if (!text) return app.dialogs.complain("That file is empty, too large or cannot be read.");
      app.dialogs.close();
      for (let at = 0; at < text.length; at += PIECE) {
        const isLast = at + PIECE >= text.length;
        app.ask({ type: "merge", text: text.slice(at, at + PIECE), isFirst: !at, isLast });
      }
    };
    const about = paragraphs([
      "Everything stays on this machine. Export saves it as one file: your history, the game in hand, homework and your own studies. Merge reads that file, here or elsewhere, and counts nothing twice.",
    ]);
    const give = () => {
      app.dialogs.close();
      app.ask({ type: "export" });
    };
    app.dialogs.open(
      "Your backup",
      [...about, picker],
      [button("Merge a file", () => picker.click()), button("Export", give, "is-primary")],
    );
  }
}
