// One dialog at a time, over the board and not over the notebook.
import { button, type Child, fill, focused, h, setText } from "../dom";

export class Dialogs {
  private veil?: HTMLElement;
  private opener: HTMLElement | null = null;
  private readonly problem = h("p", { class: "lucie-problem", role: "alert" });

  /** What was typed in a dialog, which is there again when it reopens. */
  readonly drafts = new Map<string, string>();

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

  /** `overrule` goes on in spite of it. */
  complain(problem: string, overrule?: () => void): void {
    fill(this.problem, problem, overrule && button("It is right", overrule, "is-small"));
  }
}
