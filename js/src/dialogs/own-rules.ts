// The form for house rules. Python lists the settings, puts them in words and measures them.
import type { App } from "../app";
import { button, field, h, paragraphs, select, setText } from "../dom";
import type { RulesPage, View } from "../protocol";

const DRAFT = "own rules";

export class OwnRules {
  readonly element: HTMLElement;
  private readonly settings = new Map<string, HTMLSelectElement>();
  private readonly preset: HTMLSelectElement;
  private readonly words = h("div", "own-words");
  private readonly remark = h("p", { class: "lucie-remark", "aria-live": "polite" });
  private readonly measure = button("Measure the win rate", () => this.ask(!this.isMeasuring));
  private isMeasuring = false;

  constructor(
    private app: App,
    private described: (page: RulesPage) => void,
  ) {
    const { current, presets, games, form } = app.host.menus();
    const starts = [...presets, ...games];
    const draft: RulesPage["settings"] = JSON.parse(app.dialogs.drafts.get(DRAFT) ?? "{}");
    const titles = starts.map(({ title }): [string, string] => [title, title]);
    this.preset = select([["", "Choose"], ...titles], "");
    this.preset.onchange = () => {
      const start = starts[this.preset.selectedIndex - 1];
      for (const [name, input] of this.settings) input.value = start?.settings[name] ?? input.value;
      this.ask();
    };
    const fields = form.map(({ name, label, choices }) => {
      const input = select(choices, draft[name] ?? current.settings[name] ?? "");
      input.onchange = () => {
        this.preset.value = "";
        this.ask();
      };
      this.settings.set(name, input);
      return field(label, input);
    });
    this.element = h(
      "div",
      "own-rules",
      h("div", "settings", field("Start from", this.preset), ...fields),
      h("div", "row", this.measure),
      this.remark,
      this.words,
    );
  }

  get variant(): string {
    return [...this.settings].map(([name, input]) => `${name}=${input.value}`).join(", ");
  }

  ask(measure = false): void {
    const values = [...this.settings].map(([name, input]) => [name, input.value]);
    this.app.dialogs.drafts.set(DRAFT, JSON.stringify(Object.fromEntries(values)));
    this.app.link.ask({ type: "invent", variant: this.variant, measure }, this.update);
  }

  stop(): void {
    if (this.isMeasuring) this.ask();
  }

  update = (view: View): void => {
    if (view.mode !== "play" || !view.invented) return;
    const { page, remark, isMeasuring } = view.invented;
    if (page && page.name !== this.variant) return;
    // Stopping keeps what has been measured.
    if (remark || !this.isMeasuring || this.words.dataset.of !== page?.name)
      setText(this.remark, remark);
    this.isMeasuring = isMeasuring;
    setText(this.measure, isMeasuring ? "Stop measuring" : "Measure the win rate");
    this.measure.disabled = !page;
    this.remark.classList.toggle("is-error", !page);
    if (this.words.dataset.of === (page?.name ?? "")) return;
    this.words.dataset.of = page?.name ?? "";
    this.words.replaceChildren(...paragraphs(page?.paragraphs ?? []));
    if (page) this.described(page);
  };
}
