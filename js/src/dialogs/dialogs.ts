// One dialog at a time, over the board and not over the notebook.
import { button, type Child, fill, focused, h, isShown, tabStops } from "../dom";
import type { View } from "../protocol";

export const withoutPlace = (problem: string) =>
  problem.replace(/^Line \d+, column \d+: (.)/, (_, first) => first.toUpperCase());

export class Dialogs {
  /** What was typed in a dialog, which is there again when it reopens. */
  readonly drafts = new Map<string, string>();
  /** Whether the open one holds words or cards that have not been sent. */
  hasTyping = false;
  /** The open one may ask to hear of each new view. */
  onView?: (view: View) => void;
  private veil?: HTMLElement;
  private opener: HTMLElement | null = null;
  private readonly problem = h("p", { class: "lucie-problem", role: "alert" });

  /** `changed` is told when one opens or closes. */
  constructor(
    private root: HTMLElement,
    private behind: HTMLElement,
    private changed: () => void,
  ) {}

  get isOpen(): boolean {
    return Boolean(this.veil);
  }

  /** `cancel` is the label of the button that closes it. */
  open(title: string, content: Child[], actions: Child[], cancel = "Cancel"): HTMLElement {
    this.remove();
    this.opener = focused(this.root) as HTMLElement | null;
    fill(this.problem);
    const closer = button(cancel, () => this.close());
    const dialog = h(
      "div",
      { class: "lucie-dialog", role: "dialog", "aria-label": title, tabindex: -1 },
      h("div", "dialog-title", title),
      h("div", "dialog-body", ...content),
      this.problem,
      h("div", "actions", cancel && closer, ...actions),
    );
    dialog.oninput = () => this.edited();
    const veil = h("div", "veil", dialog);
    // The second click of the double click that opened it must neither answer nor dismiss it.
    const guard = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();
    veil.addEventListener("click", guard, { capture: true, once: true });
    veil.addEventListener("click", ({ target }) => target === veil && this.close());
    this.veil = veil;
    this.root.append(veil);
    this.behind.inert = true;
    (dialog.querySelector<HTMLElement>(".is-default") ?? dialog).focus({ preventScroll: true });
    dialog.scrollIntoView({ block: "nearest" });
    this.changed();
    return dialog;
  }

  close(): void {
    if (!this.veil) return;
    this.remove();
    this.changed();
  }

  remove(): void {
    if (!this.veil) return;
    const hadFocus = this.root.contains(focused(this.root));
    this.veil.remove();
    this.veil = this.onView = undefined;
    this.hasTyping = false;
    this.behind.inert = false;
    const usable = this.root.contains(this.opener) && isShown(this.opener);
    if (hadFocus) (usable ? this.opener : this.root)?.focus({ preventScroll: true });
  }

  /** Esc closes, and Tab goes round inside. */
  key(event: KeyboardEvent): void {
    if (event.key === "Escape") this.close();
    if (event.key !== "Tab" || !this.veil) return;
    const stops = tabStops(this.veil);
    const at = stops.indexOf(focused(this.root) as HTMLElement);
    stops.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % stops.length)?.focus();
    event.preventDefault();
  }

  /** What was wrong may have been mended. */
  edited(): void {
    this.hasTyping = true;
    fill(this.problem);
  }

  /** `overrule` goes on in spite of it. */
  complain(problem: string, overrule?: () => void): void {
    // Fans laid out by hand have no lines or columns.
    if (this.veil?.querySelector(".lucie-setup")) problem = withoutPlace(problem);
    fill(this.problem, problem, overrule && button("It is right", overrule, "is-small"));
  }
}
