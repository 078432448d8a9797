import type { App, Screen } from "../app";
import { group } from "../controls";
import { openNewGame } from "../dialogs/new-game";
import { openRules } from "../dialogs/rules";
import { openShare } from "../dialogs/share";
import { h, setText } from "../dom";
import { coachBox } from "../panel/coach";
import { MoveList } from "../panel/moves";
import { noteEditor } from "../panel/notes";
import type { ControlName, PlayView } from "../protocol";
import { FIRST_TIP, LiveScreen } from "./live";

export class PlayScreen extends LiveScreen<PlayView> implements Screen {
  readonly element: HTMLElement;
  private isAnnotating = false;
  private readonly moves = new MoveList(
    (step) => this.app.shows("undo") && this.app.ask({ type: "goto", step }),
  );
  private readonly coachBox = coachBox(this.app, this.controls, () => this.coach);
  private readonly editor = noteEditor(this.app, this.controls, this.hand, () => this.view);
  private readonly comment = h("p", "comment");
  private readonly side: HTMLElement;

  constructor(app: App) {
    super(app);
    const { controls } = this;
    const sender = (
      label: string,
      type: "undo" | "redo" | "restart" | "practice" | "review",
      more = {},
    ) => controls.add({ name: type, label, act: () => app.ask({ type }), ...more });
    const opener = (name: ControlName, label: string, open: (app: App) => void, keys?: string[]) =>
      controls.add({ name, label, keys, act: () => open(app) });
    const canUndo = () => this.view.canUndo;
    const toolbar = h(
      "div",
      "toolbar",
      group(
        controls.back(),
        sender("Undo", "undo", { keys: ["u", "z"], enabled: canUndo }),
        sender("Redo", "redo", { keys: ["y"], enabled: () => this.view.canRedo }),
        sender("Restart", "restart", { enabled: canUndo }),
      ),
      group(this.redealButton(), this.merciButton()),
      group(
        this.hintButton(),
        controls.add({
          name: "coach",
          label: "Coach",
          keys: ["c"],
          pressed: () => Boolean(this.coach),
          act: () => app.link.whenSettled(() => app.link.ask({ type: "coach", on: !this.coach })),
        }),
        sender("Practice", "practice", { once: true }),
      ),
      group(
        opener("rules", "Rules", openRules, ["?"]),
        opener("new-game", "New game", openNewGame, ["n"]),
        opener("share", "Share", openShare),
      ),
    );
    const annotate = controls.add({
      name: "annotate",
      label: "Annotate",
      kind: "is-small",
      pressed: () => this.isAnnotating,
      act: () => {
        this.isAnnotating = !this.isAnnotating;
        if (this.hand.isDrawing) this.hand.tool = "";
        app.redraw();
      },
    });
    const review = sender("Review", "review", {
      kind: "is-small is-review",
      once: true,
      enabled: canUndo,
    });
    const sheet = h(
      "div",
      "sheet",
      this.moves.element,
      this.editor.element,
      group(annotate, review),
    );
    sheet.hidden = !app.shows("moves");
    this.side = h("div", "side", this.coachBox.element, this.comment, sheet);
    const footer = h(
      "div",
      "footer",
      this.message,
      this.finishButton(),
      !app.shows("moves") && review,
    );
    const main = h("div", "main", this.table.element, footer);
    this.element = h("div", "screen", toolbar, h("div", "columns", main, this.side));
  }

  protected standing(): [string, string] {
    const { frame, canFinish, step } = this.view;
    if (canFinish) return ["Every card can now go home.", "won"];
    if (frame.headline) return [frame.headline, frame.status];
    return [step.depth ? "" : FIRST_TIP, ""];
  }

  override update(): void {
    const { step, isOver, frame } = this.view;
    setText(this.comment, this.isAnnotating ? "" : step.comment);
    this.side.hidden = !this.app.shows("moves") && !this.coach && !step.comment;
    this.editor.element.hidden = !this.isAnnotating;
    this.element.classList.toggle("is-over", isOver);
    this.element.classList.toggle("is-stuck", frame.status === "stuck");
    this.coachBox.update();
    this.editor.update();
    super.update();
    this.moves.update(this.app.host.sheet().steps, step.id);
  }
}
