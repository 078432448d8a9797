// The author's tools: comment, hint, glyphs, arrows, marks, and care of the variations.
import type { App } from "../app";
import { confirm } from "../dialogs/forms";
import { field, h, hide } from "../dom";
import type { Message, PlayView } from "../protocol";
import type { CardInput } from "../table/input";
import { type Controls, group } from "./controls";

const GLYPHS = {
  "!!": "brilliant",
  "!": "good",
  "!?": "interesting",
  "?!": "inaccuracy",
  "?": "mistake",
  "??": "blunder",
};

/** A box whose text Python owns, except while the author's typing is still on its way there. */
class Typed {
  private unsent?: Message;
  private unanswered = 0;
  private step = -1;

  constructor(
    private app: App,
    readonly input: HTMLInputElement | HTMLTextAreaElement,
    message: (text: string, step: number) => Message,
  ) {
    input.oninput = () => {
      this.unsent = message(input.value, this.step);
      if (this.unanswered) addEventListener("beforeunload", this.send);
      else this.send();
    };
    input.onblur = this.send;
  }

  show(text: string, step: number): void {
    const hasMoved = step !== this.step;
    this.step = step;
    if (hasMoved) this.send();
    const isAhead = this.unsent || this.unanswered;
    if ((hasMoved || !isAhead) && this.input.value !== text) this.input.value = text;
  }

  private send = (): void => {
    const message = this.unsent;
    removeEventListener("beforeunload", this.send);
    if (!message) return;
    this.unsent = undefined;
    this.unanswered++;
    // To spare a slow line, what is typed meanwhile waits for the answer, or for the page to go.
    const answered = () => --this.unanswered || this.send();
    queueMicrotask(() => this.app.link.ask(message, answered));
  };
}

export function noteEditor(app: App, controls: Controls, cards: CardInput, view: () => PlayView) {
  const write =
    (part: "comment" | "hint") =>
    (text: string, step: number): Message => ({
      type: "write",
      step,
      [part]: text,
    });
  const comment = new Typed(app, h("textarea", { rows: 2 }), write("comment"));
  const hint = new Typed(app, h("input"), write("hint"));
  const title = new Typed(app, h("input"), (text) => ({ type: "title", title: text }));
  const hasMove = () => view().step.depth > 0;
  const small = { kind: "is-small", enabled: hasMove };
  const glyphs = Object.entries(GLYPHS).map(([glyph, meaning]) => {
    return controls.add({
      ...small,
      label: `${glyph} ${meaning}`,
      caption: glyph,
      pressed: () => view().step.glyph === glyph,
      act: () => app.ask({ type: "glyph", glyph }),
    });
  });
  const tool = (label: string, name: "arrow" | "mark") =>
    controls.add({
      kind: "is-small",
      label,
      pressed: () => cards.tool === name,
      act: () => {
        cards.use(name);
        app.dismissNotice();
      },
    });
  const remove = () => {
    const { revision, step } = view();
    const text = `This removes ${step.depth}. ${step.label} and all that follows it, comments too.`;
    confirm(app, "Delete this move?", [text], "Delete", () =>
      app.ask({ type: "delete", revision }),
    );
  };
  const titleField = field("Title of the game", title.input);
  const glyphRow = group(...glyphs);
  const element = h(
    "div",
    "editor",
    titleField,
    field("Comment", comment.input),
    field("Hint for the next move", hint.input),
    glyphRow,
    group(
      tool("Arrow", "arrow"),
      tool("Mark", "mark"),
      controls.add({ ...small, label: "Promote", act: () => app.ask({ type: "promote" }) }),
      controls.add({ ...small, label: "Delete", act: remove }),
    ),
  );
  function update(): void {
    const { step, ownTitle } = view();
    comment.show(step.comment, step.id);
    hint.show(step.hint, step.id);
    title.show(ownTitle, 0);
    hide(titleField, hasMove());
    hide(glyphRow, !hasMove());
  }
  return { element, update };
}
