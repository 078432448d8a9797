import { Eye, RotateCcw } from "lucide";
import type { App, Screen } from "../app";
import { h, select, setAttributes, setText } from "../dom";
import { type Control, type Controls, group } from "../panel/controls";
import type { PuzzleView, QuestionView } from "../protocol";
import { Reel } from "../table/reel";
import { LiveScreen } from "./live";

export const TONES: Record<string, string> = {
  right: "advice",
  solved: "won",
  wrong: "wrong",
  refused: "lost",
};
// Before the board plays out a solved puzzle.
const PAUSE_MS = 900;
const LEVELS = [1, 2, 3, 4, 5].map((level): [string, string] => [`${level}`, `Level ${level}`]);

export function retryButton(app: App, controls: Controls, more: Partial<Control> = {}) {
  const view = () => app.host.view() as PuzzleView | QuestionView;
  return controls.add({
    label: "Retry",
    icon: RotateCcw,
    keys: ["u", "z"],
    once: true,
    enabled: () => view().canRetry,
    urged: () => view().outcome === "wrong",
    act: () => app.ask({ type: "retry" }),
    ...more,
  });
}

export const revealButton = (app: App, controls: Controls, more: Partial<Control> = {}) =>
  controls.add({
    name: "reveal",
    label: "Reveal",
    icon: Eye,
    once: true,
    act: () => app.ask({ type: "reveal" }),
    ...more,
  });

export class PuzzleScreen extends LiveScreen<PuzzleView> implements Screen {
  private readonly prompt = h("p", "prompt");
  private readonly reel = new Reel(() => this.app.redraw());
  private playedOut = -1;

  constructor(app: App) {
    super(app);
    const { controls } = this;
    const { choice } = this.view;
    const theme = select(choice?.themes ?? [], choice?.theme ?? "");
    const level = select(LEVELS, String(choice?.difficulty ?? 1));
    const next = () =>
      app.ask({ type: "next", theme: theme.value, difficulty: Number(level.value) });
    theme.onchange = level.onchange = next;
    setAttributes(theme, { "aria-label": "Theme" });
    setAttributes(level, { "aria-label": "Difficulty" });
    const nextButton = controls.add({
      label: () => this.view.next,
      keys: ["n"],
      kind: "is-small",
      once: true,
      shown: () => this.view.next,
      urged: () => this.view.outcome === "solved",
      act: next,
    });
    this.frame.assemble({
      table: this.table.element,
      top: [this.prompt, choice && group(theme, level)],
      actions: [this.finishButton(), nextButton],
      bar: [retryButton(app, controls), ...this.playButtons(), revealButton(app, controls)],
    });
  }

  protected standing(): [string, string] {
    return [this.view.reply || this.firstTip, TONES[this.view.outcome] ?? ""];
  }

  update(): void {
    setText(this.prompt, this.view.prompt);
    const { playout, revision, frame } = this.view;
    if (!playout.length) this.reel.stop();
    else if (revision !== this.playedOut) this.reel.run(playout, PAUSE_MS);
    if (playout.length) this.playedOut = revision;
    this.draw(true, this.reel.frame && { ...this.reel.frame, stock: frame.stock });
  }

  destroy(): void {
    this.reel.stop();
  }
}
