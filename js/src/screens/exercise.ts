// A puzzle, a question about the position, or a game whose key moves are to be guessed.
import { BookOpen, Eye, List, RotateCcw } from "lucide";
import type { App, Screen } from "../app";
import { confirm } from "../dialogs/forms";
import { openLesson } from "../dialogs/lesson";
import { button, enable, h, hide, press, select, setAttributes, setText } from "../dom";
import { group } from "../panel/controls";
import { Stepper } from "../panel/stepper";
import type { ExerciseView } from "../protocol";
import { Reel } from "../table/reel";
import { LiveScreen } from "./live";

const TONES: Record<string, string> = {
  right: "advice",
  solved: "won",
  wrong: "wrong",
  refused: "lost",
};
const TIPS: Record<string, string> = {
  point: "Pick cards, covered ones too, and then Check.",
  chance: "Type a percentage, and then Check.",
  choose: "",
};
const LEVELS = [1, 2, 3, 4, 5].map((level): [string, string] => [`${level}`, `Level ${level}`]);
const BRIEF_SPEECH = 94; // pixels
const PAUSE_MS = 900; // before the board plays out a solved puzzle

export class ExerciseScreen extends LiveScreen<ExerciseView> implements Screen {
  private readonly picked = new Set<string>();
  private readonly percent = h("input", { inputmode: "decimal", "aria-label": "Chance, per cent" });
  /** The hint, where a reply has the first place. */
  private readonly hint = h("p", "hint");
  private readonly choices: HTMLElement[];
  private readonly reel = new Reel(() => this.app.redraw());
  private readonly stepper?: Stepper;
  /** The step of a guess game that has been asked for, until Python answers. */
  private wantedStep?: number;
  private playedOut = -1;

  constructor(app: App) {
    super(app);
    const { controls, picked, percent } = this;
    const { form, given, choices, choice, remembered } = this.view;
    const answer = (answer: string) => this.view.isAsking && app.ask({ type: "answer", answer });
    const check = () => answer(form === "point" ? [...picked].join(" ") : percent.value);
    const keep = (value: string) => app.link.tell({ type: "remember", name: "picked", value });
    const draft = remembered.picked || given;
    if (form === "point" || form === "chance") this.frame.stackedSpeech = BRIEF_SPEECH;
    if (form === "point") {
      for (const card of draft.split(" ")) if (this.table.pieces.has(card)) picked.add(card);
      this.input.actions.draw = (shape, card) => {
        if (shape !== "mark" || !this.view.isAsking) return;
        if (!picked.delete(card)) picked.add(card);
        keep([...picked].join(" ") || "none");
        app.redraw();
      };
    }
    percent.value = draft.replace("%", "");
    percent.oninput = () => keep(percent.value.replace(/[^\d.,]/g, "").slice(0, 9));
    percent.onkeydown = ({ key }) => void (key === "Enter" && check());
    this.choices = choices.map((text, at) => button(text, () => answer(`${at + 1}`), "is-entry"));
    const asking = { once: true, enabled: () => this.view.isAsking };
    const checker = controls.add({
      ...asking,
      label: "Check",
      keys: ["c"],
      kind: "is-primary",
      shown: () => form === "point" || form === "chance",
      act: check,
    });
    const entry = form === "chance" && h("label", "percent", percent, "%");
    const answers = entry ? [entry, checker] : this.choices;

    const theme = select(choice?.themes ?? [], choice?.theme ?? "");
    const level = select(LEVELS, String(choice?.difficulty ?? 1));
    const next = () =>
      app.ask({ type: "next", theme: theme.value, difficulty: Number(level.value) });
    theme.onchange = level.onchange = next;
    setAttributes(theme, { "aria-label": "Theme" });
    setAttributes(level, { "aria-label": "Difficulty" });

    if (form === "guess")
      this.stepper = new Stepper(controls, {
        place: () => [this.wantedStep ?? this.view.place?.[0] ?? 0, this.view.place?.[1] ?? 0],
        go: (step) => this.stepTo(step),
        reading: () => [this.view.reply, false],
        restart: () => this.stepTo(0),
        redraw: () => app.redraw(),
      });
    this.frame.assemble({
      track: this.stepper?.track,
      table: this.table.element,
      top: [this.prompt, this.stakes, choice && group(theme, level)],
      words: [this.hint, answers.length > 0 && h("div", "answers", ...answers)],
      actions: [
        controls.add({
          ...asking,
          label: "None",
          shown: () => form === "point" && this.view.isAsking && !picked.size,
          act: () => answer("none"),
        }),
        !entry && checker,
        this.finishButton(),
        controls.add({
          label: () => this.view.next,
          keys: ["n"],
          kind: form === "guess" ? "is-primary" : "is-small",
          once: form !== "guess",
          shown: () => this.view.next,
          urged: () => this.view.outcome === "solved",
          act: next,
        }),
      ],
      bar: [
        controls.add({
          label: "Retry",
          icon: RotateCcw,
          keys: ["u", "z"],
          once: true,
          shown: () => (form === "guess" ? this.view.outcome === "wrong" : !(form in TIPS)),
          enabled: () => this.view.canRetry,
          urged: () => this.view.outcome === "wrong",
          act: () => app.ask({ type: "retry" }),
        }),
        ...(this.stepper?.buttons.slice(1, -1) ?? []),
        ...this.playButtons(),
        controls.add({
          label: "Moves",
          icon: List,
          once: true,
          shown: () => form === "guess",
          urged: () => this.view.outcome === "solved" && !this.view.next,
          act: () => app.ask({ type: "review" }),
        }),
        controls.add({
          label: "Lesson",
          icon: BookOpen,
          shown: () => this.view.lesson,
          act: () => this.view.lesson && openLesson(app, this.view.lesson),
        }),
        controls.add({
          name: "reveal",
          label: "Reveal",
          icon: Eye,
          once: true,
          shown: () => form !== "guess",
          enabled: () => this.view.canReveal,
          act: () => {
            const reveal = () => app.ask({ type: "reveal" });
            if (!this.stakes || /^(solved|revealed)/.test(this.view.mark?.status ?? "")) reveal();
            else
              confirm(
                app,
                "Show the answer?",
                ["This chapter will then earn no points."],
                "Show it",
                reveal,
              );
          },
        }),
      ],
    });
  }

  private stepTo(step: number): void {
    this.wantedStep = step;
    this.app.link.ask({ type: "goto", step }, () => {
      if (this.wantedStep === step) this.wantedStep = undefined;
    });
  }

  protected idleWords(): [string, string] {
    const { reply, form, outcome, isAsking } = this.view;
    return [reply || (isAsking ? (TIPS[form] ?? this.firstTip) : ""), TONES[outcome] ?? ""];
  }

  protected get advice(): string {
    return this.view.outcome === "wrong" ? "" : super.advice;
  }

  protected get toolTip(): string {
    return this.view.form === "point" ? "" : super.toolTip;
  }

  update(): void {
    const { form, given, isAsking, outcome, playout, revision, frame, advice } = this.view;
    setText(this.hint, this.speech()[0] === advice.text ? "" : advice.text);
    this.percent.readOnly = !isAsking;
    this.choices.forEach((choice, at) => {
      hide(choice, /solved|right/.test(outcome) && given !== `${at + 1}`);
      enable(choice, isAsking || outcome === "solved");
      press(choice, given === `${at + 1}`);
      setAttributes(choice, { "data-outcome": given === `${at + 1}` && outcome });
    });
    const leadIn = matchMedia("(prefers-reduced-motion)").matches ? [] : this.view.leadIn;
    const arrive = () => {
      this.reel.stop();
      this.app.redraw();
    };
    if (!playout.length && !leadIn.length) this.reel.stop();
    else if (revision !== this.playedOut) {
      this.playedOut = revision;
      if (playout.length) this.reel.run(playout, PAUSE_MS);
      else this.reel.run(leadIn, 0, arrive);
      if (!playout.length) this.reel.frame = leadIn[0];
    }
    this.stepper?.update(`Step ${this.view.place?.[0]}`);
    if (form === "point") this.input.tool = "mark";
    this.draw(true, this.reel.frame && { ...this.reel.frame, stock: frame.stock });
    if (form !== "point") return;
    this.table.flag("is-marked", isAsking ? [...this.picked] : []);
    for (const card of this.table.fans.flat()) {
      press(this.table.pieces.get(card) as Element, this.picked.has(card));
    }
  }

  destroy(): void {
    this.stepper?.stop();
    this.reel.stop();
  }
}
