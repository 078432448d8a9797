// The list of a study's chapters, and a teacher's tools for them.
import { ArrowDown, ArrowUp, Pencil, Trash2 } from "lucide";
import type { App } from "../app";
import { askForLink } from "../dialogs/link";
import { button, enable, field, fill, focused, h, press, setAttributes } from "../dom";
import { type Icon, icon } from "../icons";
import type { Request } from "../link";
import type { StudyBar } from "../protocol";
import { askWhose } from "./whose";

const PROGRESS = { "": "", started: "Started", done: "Done", revealed: "Answer shown" };

export const studyOf = (app: App) => app.host.view().study as StudyBar;

// Deleting the open chapter changes the screen, and the list should outlast that.
const reopening = new WeakMap<App, boolean>();

export class ChapterList {
  private readonly body = h("div", "chapters");
  private isEditing: boolean;
  private drawn = "";
  /** A click that ends some typing must find its button still there. */
  private isPressed = false;
  /** The control to focus once the list is redrawn, where that is not the one that has it. */
  private wanted = "";

  constructor(private app: App) {
    this.isEditing = reopening.delete(app);
    this.body.onpointerdown = () => {
      this.isPressed = true;
      const release = () =>
        setTimeout(() => {
          this.isPressed = false;
          this.update();
        });
      for (const type of ["pointerup", "pointercancel"])
        addEventListener(type, release, { once: true });
    };
    if (this.isEditing) queueMicrotask(() => this.open());
  }

  open(): void {
    const { app } = this;
    const { title, editing, homework } = studyOf(app);
    const save = (label: string, kind: "lucie" | "html" | "worksheet") =>
      button(label, () => this.send({ type: "save-study", kind }));
    const toggle = button("Organise", () => {
      this.isEditing = !this.isEditing;
      press(toggle, this.isEditing);
      this.update();
    });
    press(toggle, this.isEditing);
    const compose = button("New chapter", () => app.ask({ type: "compose" }), "is-primary");
    const link = button("Link", () => askForLink(app, { type: "save-study", kind: "link" }));
    const actions = [
      toggle,
      link,
      save("Download", "lucie"),
      save("Web page", "html"),
      save("Worksheet", "worksheet"),
      compose,
    ];
    app.dialogs
      .open(
        title,
        [this.body],
        editing ? actions : [homework?.isKept && button("Not you?", () => askWhose(app))],
        "Close",
      )
      .classList.add("is-wide");
    this.body.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  update(): void {
    const { app, body } = this;
    const study = studyOf(app);
    const state = JSON.stringify([study, this.isEditing]);
    if (!body.isConnected || this.isPressed || state === this.drawn) return;
    this.drawn = state;
    const held = body.contains(focused(body)) && (focused(body) as HTMLInputElement);
    const { editing, homework, chapters, title, said } = study;
    const restore = button("Restore", () => this.send({ type: "restore-chapter" }), "is-small");
    const isLoose = homework && !homework.isKept;
    fill(
      body,
      this.isEditing && field("The study's title", this.titleBox("The study's title", title)),
      ...chapters.map((_, at) => this.row(study, at + 1)),
      !chapters.length && h("p", "remark", "Set up a position on the board, then Add to study."),
      editing?.deleted && h("p", "remark", `Deleted: ${editing.deleted} `, restore),
      isLoose && h("p", "remark", "Hand in before you leave: this work is not kept in a file."),
      said && h("p", "remark", said),
    );
    if (!held) return;
    const name = this.wanted || held.getAttribute("aria-label");
    const twins = [...body.querySelectorAll<HTMLInputElement>("[aria-label]")];
    const twin = twins.find((one) => one.getAttribute("aria-label") === name);
    if (twin && held.localName === "input") twin.value = held.value;
    (twin ?? body.closest<HTMLElement>("[role=dialog]"))?.focus();
    this.wanted = "";
  }

  private send(message: Request): void {
    const { link, dialogs } = this.app;
    link.whenSettled(() =>
      link.ask(message, ({ notice }) => {
        reopening.delete(this.app);
        dialogs.complain(notice);
      }),
    );
  }

  private titleBox(label: string, value: string, chapter?: number): HTMLElement {
    const box = h("input", { "aria-label": label, value });
    box.onchange = () => this.send({ type: "rename", title: box.value, chapter });
    return box;
  }

  private row(study: StudyBar, chapter: number): HTMLElement {
    const { app } = this;
    const [title = "", kind, progress = ""] = study.chapters[chapter - 1] ?? [];
    const number = h("span", { class: "is-pip", "data-progress": progress }, `${chapter}`);
    if (!this.isEditing) {
      const open = () =>
        chapter === study.chapter ? app.dialogs.close() : app.ask({ type: "chapter", chapter });
      const entry = button("", open, "is-chapter");
      const about = [kind, PROGRESS[progress]].filter(Boolean).join(" · ");
      fill(entry, number, h("b", {}, title), h("span", "remark", about));
      setAttributes(entry, { "aria-current": chapter === study.chapter && "step" });
      return entry;
    }
    const tool = (label: string, picture: Icon, act: () => void, isEnabled = true) => {
      const element = button("", ({ detail }) => void (detail < 2 && act()), "is-turn");
      element.append(icon(picture));
      setAttributes(element, { "aria-label": `${label} chapter ${chapter}`, title: label });
      enable(element, isEnabled);
      return element;
    };
    const move = (label: string, picture: Icon, to: number) => {
      const act = () => {
        this.wanted = `${label} chapter ${to}`;
        this.send({ type: "move-chapter", chapter, to });
      };
      return tool(label, picture, act, to > 0 && to <= study.chapters.length);
    };
    return h(
      "div",
      "organiser",
      number,
      this.titleBox(`Title of chapter ${chapter}`, title, chapter),
      move("Raise", ArrowUp, chapter - 1),
      move("Lower", ArrowDown, chapter + 1),
      tool("Edit", Pencil, () => app.ask({ type: "compose", chapter })),
      tool("Delete", Trash2, () => {
        reopening.set(app, true);
        this.send({ type: "delete-chapter", chapter });
      }),
    );
  }
}
