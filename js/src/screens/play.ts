import {
  ChartLine,
  GraduationCap,
  Layers,
  Pencil,
  Plus,
  Redo2,
  RotateCcw,
  Route,
  Share2,
  Target,
  Undo2,
} from "lucide";
import type { App, Screen } from "../app";
import { openNewGame } from "../dialogs/new-game";
import { openShare } from "../dialogs/share";
import { h, hide, setText } from "../dom";
import type { Icon } from "../icons";
import { coachParts } from "../panel/coach";
import type { Control } from "../panel/controls";
import { endingCard } from "../panel/ending";
import { MoveList } from "../panel/moves";
import { noteEditor } from "../panel/notes";
import { Ranking } from "../panel/ranking";
import type { ControlName, PlayView } from "../protocol";
import { FIRST_TIP, LiveScreen } from "./live";

type Sent = "undo" | "redo" | "restart" | "practice" | "review" | "explain";

export class PlayScreen extends LiveScreen<PlayView> implements Screen {
  private isAnnotating = false;
  private wasByRules = false;
  private readonly moves = new MoveList(
    (step) => this.app.shows("undo") && this.app.ask({ type: "goto", step }),
  );
  private readonly coachParts = coachParts(this.app, this.controls, () => this.coach);
  private readonly editor = noteEditor(this.app, this.controls, this.input, () => this.view);
  private readonly ending = endingCard(this.app, this.controls, this.table.faces, () => this.view);
  private readonly ranking = new Ranking(
    this.app,
    this.frame,
    () => this.view.ranked && !this.view.isByRules,
    (move) => this.app.ask({ type: "move", move }),
  );
  private readonly comment = h("p", "comment");

  constructor(app: App) {
    super(app);
    const { controls } = this;
    const sender = (label: string, type: Sent, icon: Icon, more: Partial<Control>) =>
      controls.add({ name: type, label, icon, act: () => app.ask({ type }), ...more });
    const opener = (
      name: ControlName,
      label: string,
      icon: Icon,
      open: (app: App) => void,
      key = "",
    ) => controls.add({ name, label, icon, keys: key ? [key] : [], act: () => open(app) });
    const canUndo = () => this.view.canUndo;
    const realRedeal = { name: "redeal", act: () => this.redeal(true) } as const;
    this.table.element.append(this.ending.element);
    this.frame.assemble({
      table: this.table.element,
      top: [this.view.prompt && this.prompt, this.stakes],
      words: [this.coachParts.element, this.comment],
      actions: [
        this.finishButton(),
        controls.add({
          ...realRedeal,
          label: "Real cards?",
          kind: "is-small is-quiet",
          shown: () =>
            this.view.frame.status === "stuck" &&
            this.view.canRedeal &&
            !this.coach &&
            !this.view.realCards,
        }),
      ],
      bar: [
        sender("Undo", "undo", Undo2, { keys: ["u", "z"], enabled: canUndo }),
        ...this.playButtons(),
        sender("Explain", "explain", Route, {
          keys: ["e"],
          once: true,
          enabled: () => this.view.canHint,
        }),
        controls.add({
          name: "coach",
          label: "Coach",
          icon: GraduationCap,
          keys: ["c"],
          once: true,
          pressed: () => Boolean(this.coach),
          act: () => app.link.whenSettled(() => app.link.ask({ type: "coach", on: !this.coach })),
        }),
      ],
      menu: [
        opener("new-game", "New game", Plus, openNewGame, "n"),
        sender("Practice", "practice", Target, { once: true, shown: () => !this.view.tabs }),
        sender("Redo", "redo", Redo2, {
          keys: ["y"],
          kind: "is-repeated",
          enabled: () => this.view.canRedo,
        }),
        sender("Restart", "restart", RotateCcw, { enabled: canUndo }),
        sender("Review", "review", ChartLine, { once: true, enabled: canUndo }),
        controls.add({
          name: "annotate",
          label: "Annotate",
          icon: Pencil,
          pressed: () => this.isAnnotating,
          act: () => this.annotate(),
        }),
        opener("share", "Share", Share2, openShare),
        controls.add({
          ...realRedeal,
          label: "Real redeal",
          icon: Layers,
          shown: () => this.view.canRedeal,
        }),
        this.frame.detailButton(),
        this.ranking.toggle,
        ...this.coachParts.settings,
      ],
      detail: [this.editor.element, this.ranking.element, this.moves.element],
    });
  }

  private annotate(): void {
    this.isAnnotating = !this.isAnnotating;
    if (this.input.isDrawing) this.input.tool = "";
    this.frame.openDetail(this.isAnnotating);
  }

  protected idleWords(): [string, string] {
    const { frame, canFinish, step } = this.view;
    if (canFinish) return ["Every card can now go home.", "won"];
    if (frame.headline) return [frame.headline, frame.status];
    return [step.depth || step.comment || this.coach?.verdict ? "" : FIRST_TIP, ""];
  }

  update(): void {
    const { step } = this.view;
    const { steps } = this.app.host.scoresheet();
    setText(this.comment, this.isAnnotating ? "" : step.comment);
    hide(this.editor.element, !this.isAnnotating);
    this.element.classList.toggle("is-annotating", this.isAnnotating);
    this.coachParts.update(Boolean(this.speech()[0]));
    this.editor.update();
    this.ending.update();
    if (this.view.isByRules && !this.wasByRules) this.frame.isDetailOpen = true;
    this.wasByRules = this.view.isByRules;
    this.ranking.update(this.view.ranked, step.id);
    this.pointedAt = this.ranking.shapes;
    this.draw(
      Boolean(this.coach && !this.view.ranked) ||
        (!this.isAnnotating && steps.some(({ comment }) => comment)),
    );
    this.moves.update(steps, step.id);
  }
}
