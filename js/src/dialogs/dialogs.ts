// One dialog at a time, over the board and not over the notebook.
import type { App } from "../app";
import { button, type Child, focused, h, paragraphs, setText } from "../dom";
import type { Message } from "../types";

export class Dialogs {
  private veil?: HTMLElement;
  private opener: HTMLElement | null = null;
  private readonly problem = h("p", { class: "lucie-problem", role: "alert" });

  constructor(
    private root: HTMLElement,
    private behind: HTMLElement,
  ) {}

  get isOpen(): boolean {
    return Boolean(this.veil);
  }

  /** `cancel` is the label of the button that closes it. */
  open(title: string, content: Child[], actions: Child[], cancel = "Cancel"): void {
    this.close();
    this.opener = focused(this.root) as HTMLElement | null;
    setText(this.problem, "");
    const closer = button(cancel, () => this.close());
    const dialog = h(
      "div",
      { class: "lucie-dialog", role: "dialog", "aria-label": title, tabindex: -1 },
      h("div", "dialog-title", title),
      ...content,
      this.problem,
      h("div", "actions", closer, ...actions),
    );
    const veil = h("div", "veil", dialog);
    // The second click of the double click that opened it must neither answer nor dismiss it.
    const guard = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();
    veil.addEventListener("click", guard, { capture: true, once: true });
    veil.addEventListener("click", ({ target }) => {
      if (target === veil && !dialog.querySelector("textarea")) this.close();
    });
    this.veil = veil;
    this.root.append(veil);
    this.behind.inert = true;
    (dialog.querySelector<HTMLElement>(".is-default") ?? dialog).focus({ preventScroll: true });
    dialog.scrollIntoView({ block: "nearest" });
  }

  close(): void {
    if (!this.veil) return;
    const hadFocus = this.veil.contains(focused(this.root));
    this.veil.remove();
    this.veil = undefined;
    this.behind.inert = false;
    const usable = this.root.contains(this.opener) && this.opener?.offsetParent;
    if (hadFocus) (usable ? this.opener : this.root)?.focus({ preventScroll: true });
  }

  complain(problem: string): void {
    setText(this.problem, problem);
  }
}

/** Send a form. If Python refuses it, the dialog stays, with the reason and all that was typed. */
export function submit({ link, dialogs }: App, message: Message): void {
  link.ask(message, (notice) => (notice ? dialogs.complain(notice) : dialogs.close()));
  if (link.health === "gone") dialogs.close();
}

export function confirm(app: App, title: string, texts: string[], label: string, act: () => void) {
  const agree = () => {
    app.dialogs.close();
    act();
  };
  app.dialogs.open(title, paragraphs(texts), [button(label, agree, "is-primary")]);
}
