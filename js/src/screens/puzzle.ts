import type { App, Screen } from "../app";
import { group } from "../controls";
import { h, select, setText } from "../dom";
import type { PuzzleView } from "../protocol";
import { FIRST_TIP, LiveScreen } from "./live";

const TONES: Record<string, string> = { right: "advice", solved: "won", wrong: "lost" };
const LEVELS = [1, 2, 3, 4, 5].map((level): [string, string] => [`${level}`, `Level ${level}`]);

export class PuzzleScreen extends LiveScreen<PuzzleView> implements Screen {
  readonly element: HTMLElement;
  private readonly prompt = h("p", "prompt");

  constructor(app: App) {
    super(app);
    const { controls } = this;
    const { choice } = this.view;
    const theme = select(choice?.themes ?? [], choice?.theme ?? "");
    const level = select(LEVELS, String(choice?.difficulty ?? 1));
    const next = () =>
      app.ask({ type: "next", theme: theme.value, difficulty: Number(level.value) });
    theme.onchange = level.onchange = next;
    theme.ariaLabel = "Theme";
    level.ariaLabel = "Difficulty";
    const toolbar = h(
      "div",
      "toolbar",
      group(controls.back()),
      group(this.redealButton(), this.merciButton()),
      group(
        this.hintButton(),
        controls.add({
          label: "Retry",
          keys: ["u", "z"],
          kind: "is-retry",
          once: true,
          enabled: () => this.view.canRetry,
          act: () => app.ask({ type: "retry" }),
        }),
        controls.add({
          name: "reveal",
          label: "Reveal",
          once: true,
          act: () => app.ask({ type: "reveal" }),
        }),
      ),
      group(
        ...(choice ? [theme, level] : []),
        controls.add({
          label: () => this.view.next,
          keys: ["n"],
          kind: "is-next",
          once: true,
          shown: () => this.view.next,
          act: next,
        }),
      ),
    );
    const footer = h("div", "footer", this.message, this.finishButton());
    this.element = h("div", "screen", toolbar, this.prompt, this.table.element, footer);
  }

  protected standing(): [string, string] {
    return [this.view.reply || FIRST_TIP, TONES[this.view.outcome] ?? ""];
  }

  override update(): void {
    setText(this.prompt, this.view.prompt);
    this.element.dataset.outcome = this.view.outcome;
    super.update();
  }
}
