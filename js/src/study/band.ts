// The band over a study's screens: its chapters, the learner's name, and Hand in.
import { ChevronLeft, ChevronRight, ListOrdered } from "lucide";
import { type App, BAND_HEIGHT, type Screen } from "../app";
import { button, focused, h, hide, setAttributes, setText } from "../dom";
import { icon } from "../icons";
import { Controls } from "../panel/controls";
import { openAdding } from "./adding";
import { ChapterList, studyOf } from "./chapters";
import { askIfNeeded } from "./whose";

const MOST_PIPS = 12;

export class Banded implements Screen {
  readonly element: HTMLElement;
  private readonly controls: Controls;
  private readonly list: ChapterList;
  private readonly title = h("b");
  private readonly place = h("b");
  private readonly done = h("small");
  private readonly pips: HTMLElement[];
  private readonly name = h("input", {
    "aria-label": "Your name",
    placeholder: "Your name",
    autocomplete: "name",
    maxlength: 100,
  });

  constructor(
    private app: App,
    private inner: Screen,
  ) {
    const { name } = this;
    const study = () => studyOf(app);
    const open = (chapter: number) => app.ask({ type: "chapter", chapter });
    const controls = new Controls(app);
    this.controls = controls;
    this.list = new ChapterList(app);
    const turn = (by: number) =>
      controls.add({
        label: by < 0 ? "Previous chapter" : "Next chapter",
        caption: "",
        icon: by < 0 ? ChevronLeft : ChevronRight,
        kind: by < 0 ? "is-turn is-earlier" : "is-turn",
        shown: () => study().chapter,
        enabled: () => study().chapters[study().chapter - 1 + by],
        urged: () =>
          by > 0 &&
          study().chapters[study().chapter] &&
          /done|revealed/.test(study().chapters[study().chapter - 1]?.[2] ?? ""),
        act: () => app.link.whenSettled(() => open(study().chapter + by)),
      });
    const opener = button("", () => this.list.open(), "is-cover");
    const where = h(
      "div",
      "where",
      icon(ListOrdered),
      h("span", {}, this.place, this.done),
      opener,
    );
    setAttributes(opener, { "aria-label": "Chapters" });
    this.pips = Array.from({ length: MOST_PIPS }, (_, at) =>
      button(`${at + 1}`, () => open(at + 1), "is-pip"),
    );
    name.oninput = () => app.link.ask({ type: "sign", name: name.value });
    name.value = study().homework?.name ?? "";
    const band = h(
      "div",
      { class: "lucie-band", style: `height:${BAND_HEIGHT}px` },
      turn(-1),
      where,
      turn(1),
      h("div", "pips", this.title, ...this.pips),
      study().homework && name,
      controls.add({
        label: "Hand in",
        once: true,
        shown: () => study().homework,
        urged: () => study().done === study().chapters.length && !study().homework?.isHandedIn,
        act: () => {
          if (!name.value.trim()) name.focus();
          app.ask({ type: "hand-in", name: name.value });
        },
      }),
      controls.add({
        label: "Save",
        shown: () => study().editing?.isUnsaved,
        act: () => app.ask({ type: "save-study", kind: "file" }),
      }),
      controls.add({
        label: "Add to study",
        shown: () => study().editing?.canAdd,
        urged: () => !study().chapter,
        act: () => app.link.whenSettled(() => openAdding(app)),
      }),
    );
    this.element = h("div", {}, band, inner.element);
  }

  update(): void {
    const { title, chapter, chapters, done, homework, editing } = studyOf(this.app);
    const draft = editing?.replaces ? `Editing ${editing.replaces}` : "New chapter";
    setText(this.title, title);
    setText(this.place, chapter ? `Chapter ${chapter}` : draft);
    setText(this.done, chapters.length ? `${done} of ${chapters.length} done` : "None yet");
    this.pips.forEach((pip, at) => {
      const [name, , progress] = chapters[at] ?? [];
      hide(pip, !name || chapters.length > MOST_PIPS);
      const label = `${at + 1}. ${name}${progress ? `, ${progress}` : ""}`;
      const current = at + 1 === chapter && "step";
      setAttributes(pip, { title: label, "aria-current": current, "data-progress": progress });
    });
    const isTyping = focused(this.name) === this.name;
    if (homework && !isTyping && !this.app.link.isWaiting) this.name.value = homework.name;
    this.controls.update();
    this.inner.update();
    this.list.update();
    queueMicrotask(() => this.element.isConnected && askIfNeeded(this.app));
  }

  key = (key: string, isHeld: boolean) => this.inner.key(key, isHeld);

  destroy(): void {
    this.inner.destroy?.();
  }
}
