// A question about the position, or a game whose key moves are to be guessed.
import type { App, Screen } from "../app";
import { button, enable, h, hide, press, setAttributes, setText } from "../dom";
import type { QuestionView } from "../protocol";
import { LiveScreen } from "./live";
import { retryButton, revealButton, TONES } from "./puzzle";

const TIPS: Record<Exclude<QuestionView["form"], "move">, string> = {
  point: "Pick cards, covered ones too, and then Check.",
  chance: "Type a percentage, and then Check.",
  choose: "",
  read: "",
};

const BRIEF_SPEECH = 94; // pixels

export class QuestionScreen extends LiveScreen<QuestionView> implements Screen {
  private readonly prompt = h("p", "prompt");
  private readonly picked = new Set<string>();
  private readonly percent = h("input", { inputmode: "decimal", "aria-label": "Chance, per cent" });
  private readonly choices: HTMLElement[];

  constructor(app: App) {
    super(app);
    const { controls, picked, percent } = this;
    const { form, given, choices } = this.view;
    const isGame = form === "move" || form === "read";
    if (form === "point" || form === "chance") this.frame.stackedSpeech = BRIEF_SPEECH;
    const answer = (answer: string) => app.ask({ type: "answer", answer });
    const check = () => answer(form === "point" ? [...picked].join(" ") : percent.value);
    for (const card of given.split(" ")) if (this.table.pieces.has(card)) picked.add(card);
    if (form === "point") {
      this.hand.actions.draw = (shape, card) => {
        if (shape === "mark" && this.view.isAsking && !picked.delete(card)) picked.add(card);
        app.redraw();
      };
    }
    percent.value = given.replace("%", "");
    percent.onkeydown = ({ key }) => void (key === "Enter" && this.view.isAsking && check());
    this.choices = choices.map((text, at) =>
      button(text, () => this.view.isAsking && answer(`${at + 1}`), "is-entry"),
    );
    const checker = controls.add({
      label: "Check",
      keys: ["c"],
      kind: "is-primary",
      once: true,
      shown: () => form === "point" || form === "chance",
      enabled: () => this.view.isAsking,
      act: check,
    });
    const entry = form === "chance" && h("label", "percent", percent, "%");
    const answers = entry ? [entry, checker] : this.choices;
    this.frame.assemble({
      table: this.table.element,
      top: [this.prompt],
      words: [answers.length > 0 && h("div", "answers", ...answers)],
      actions: [
        !entry && checker,
        controls.add({
          label: "Go on",
          keys: ["n"],
          kind: "is-primary",
          shown: () => this.view.form === "read",
          act: () => app.ask({ type: "next" }),
        }),
      ],
      bar: [
        retryButton(app, controls, { shown: () => isGame }),
        ...this.playButtons(),
        revealButton(app, controls, { shown: () => !isGame, enabled: () => this.view.isAsking }),
      ],
    });
  }

  protected standing(): [string, string] {
    const { reply, form, outcome, isAsking } = this.view;
    const tip = form === "move" ? this.firstTip : TIPS[form];
    return [reply || (isAsking ? tip : ""), TONES[outcome] ?? ""];
  }

  protected get toolTip(): string {
    return this.view.form === "point" ? "" : super.toolTip;
  }

  update(): void {
    const { prompt, form, given, isAsking, outcome } = this.view;
    setText(this.prompt, prompt);
    this.percent.readOnly = !isAsking;
    this.choices.forEach((choice, at) => {
      hide(choice, /solved|right/.test(outcome) && given !== `${at + 1}`);
      enable(choice, isAsking || outcome === "solved");
      press(choice, given === `${at + 1}`);
      setAttributes(choice, { "data-outcome": given === `${at + 1}` && outcome });
    });
    if (form === "point") this.hand.tool = "mark";
    this.draw(true);
    if (form !== "point") return;
    this.table.flag("is-marked", isAsking ? [...this.picked] : []);
    for (const card of this.table.fans.flat()) {
      press(this.table.pieces.get(card) as Element, this.picked.has(card));
    }
  }
}
