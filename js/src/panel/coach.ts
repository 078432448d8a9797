// The coach's box: the outlook, the last move's verdict, and what else it may do.
import type { App } from "../app";
import { type Controls, group } from "../controls";
import { checkbox, h, setAttributes, setText } from "../dom";
import type { Coach } from "../protocol";

export function coachBox(app: App, controls: Controls, coach: () => Coach | null) {
  const chance = h("b");
  const best = h("b");
  const title = h("b");
  const reason = h("p");
  let unanswered = 0;
  const change = () => {
    unanswered++;
    const settings = { warn: warn.input.checked, dim: dim.input.checked };
    app.link.ask({ type: "coach", ...settings }, () => unanswered--);
  };
  const warn = checkbox("Warn before a blunder", change);
  const dim = checkbox("Dim dead cards", change);
  dim.element.title = "Cards that cannot get home in this deal";
  const remedy = (label: string, type: "undo" | "show") =>
    controls.add({
      name: "undo",
      label,
      kind: "is-small",
      once: true,
      shown: () => coach()?.verdict?.fault,
      act: () => app.ask({ type }),
    });
  const verdict = h(
    "div",
    "verdict",
    title,
    reason,
    group(remedy("Take back", "undo"), remedy("Show me", "show")),
  );
  const element = h(
    "div",
    { class: "lucie-coach", role: "group", "aria-label": "The coach's view" },
    h("div", "figures", h("div", {}, "Win chance ", chance), h("div", {}, "Best this deal ", best)),
    warn.element,
    dim.element,
    verdict,
  );
  function update(): void {
    const found = coach();
    element.hidden = !found;
    setText(chance, found?.chance || "…");
    setText(best, found?.best || "…");
    // The box stays while the coach thinks, so that the panel does not jump at every move.
    setAttributes(verdict, { "data-grade": found?.verdict?.grade });
    setText(title, found?.verdict?.title ?? "");
    setText(reason, found?.verdict?.reason ?? (found?.chance ? "Each move is judged here." : "…"));
    if (!found || unanswered) return;
    warn.input.checked = found.warn;
    dim.input.checked = found.dim;
  }
  return { element, update };
}
