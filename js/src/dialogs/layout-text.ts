// Fans as text, which Python checks as they are typed or laid out.
import type { App } from "../app";
import { h, setText } from "../dom";
import type { Draft, PlayView, View } from "../protocol";
import { withoutPlace } from "./dialogs";

const TYPING_PAUSE_MS = 300;

export class LayoutText {
  readonly box = h("textarea", {
    spellcheck: "false",
    autocapitalize: "characters",
    placeholder: "One fan a line, bottom card first:\n10C QC 9C\nJC KC",
  });
  readonly remark = h("p", { class: "lucie-remark", "aria-live": "polite" });
  private readonly name: string;
  private timer = 0;

  /** With no `variant`, these are the fans of a redeal. */
  constructor(
    private app: App,
    private variant?: () => string,
  ) {
    // A redeal that was begun is of these cards, and of no other game's.
    const { frame, typedRedeal } = app.host.view() as PlayView;
    this.name = variant ? "opening" : `redeal ${frame.fans} ${frame.stock}`;
    this.text = app.dialogs.drafts.get(this.name) || (variant ? "" : (typedRedeal ?? ""));
    this.box.oninput = () => {
      this.text = this.box.value;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.check(), TYPING_PAUSE_MS);
    };
  }

  get text(): string {
    return this.box.value;
  }

  set text(text: string) {
    if (this.box.value !== text) this.box.value = text;
    this.box.rows = Math.max(3, Math.min(60, text.split("\n").length + 1));
    this.app.dialogs.drafts.set(this.name, text);
  }

  check(then?: (draft: Draft) => void): void {
    const { text, app } = this;
    if (text.length > app.host.menus().byteLimit) return;
    const about = this.variant ? { variant: this.variant() } : { isRedeal: true };
    app.link.ask({ type: "check-fans", text, ...about }, (view) => {
      if (view.mode !== "play" || !view.draft || text !== this.text) return;
      const { remark } = view.draft;
      setText(this.remark, this.box.isConnected ? remark : withoutPlace(remark));
      this.remark.classList.toggle("is-ready", view.draft.isReady);
      then?.(view.draft);
    });
  }

  /** Take Python's answer to the form: forget fans that were played, or go to the error. */
  answered = ({ notice, errorAt, screen }: View, asked: number): void => {
    clearTimeout(this.timer);
    if (!notice || screen !== asked) this.text = "";
    if (!errorAt || !this.box.isConnected) return;
    setText(this.remark, "");
    const lines = this.text.split("\n");
    const [line, column] = errorAt;
    const before = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
    const start = [...lines.slice(0, line - 1), before].join("\n").length;
    this.box.setSelectionRange(start, start + this.text.slice(start).search(/[\s,;]|$/));
    this.box.focus();
    const above = (this.box.offsetHeight * line) / this.box.rows;
    const body = this.box.closest(".lucie-dialog-body");
    if (body) body.scrollTop = this.box.offsetTop + above - body.clientHeight / 2;
  };
}
