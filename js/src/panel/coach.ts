// What the coach says: the outlook and the last move's verdict. And what else it may do.
import { EyeOff, TriangleAlert } from "lucide";
import type { App } from "../app";
import { h, hide, setAttributes, setText } from "../dom";
import type { Icon } from "../icons";
import type { Coach } from "../protocol";
import { type Controls, group } from "./controls";

export function coachParts(app: App, controls: Controls, coach: () => Coach | null) {
  const [chance, best, title, reason] = [h("b"), h("b"), h("b"), h("p")];
  const figures = h(
    "div",
    { class: "lucie-figures", "aria-live": "off" },
    h("span", {}, "Win chance ", chance),
    h("span", {}, "Best this deal ", best),
  );
  const remedy = (label: string, type: "undo" | "show") =>
    controls.add({
      name: "undo",
      label,
      kind: "is-small",
      once: true,
      shown: () => coach()?.verdict?.fault,
      act: () => app.ask({ type }),
    });
  const remedies = group(remedy("Take back", "undo"), remedy("Show me", "show"));
  const verdict = h("div", "verdict", title, reason, remedies);
  const names = { class: "lucie-coach", role: "group", "aria-label": "The coach's view" };
  const element = h("div", names, figures, verdict);
  const setting = (label: string, name: "warn" | "dim", icon: Icon) =>
    controls.add({
      label,
      icon,
      kind: "is-whole",
      shown: coach,
      pressed: () => Boolean(coach()?.[name]),
      act: () =>
        app.link.whenSettled(() => app.link.ask({ type: "coach", [name]: !coach()?.[name] })),
    });
  /** A verdict on a sound move gives way to anything else that there is to say. */
  function update(isQuiet: boolean): void {
    const found = coach();
    hide(element, !found);
    setText(chance, found?.chance || "…");
    setText(best, found?.best || "…");
    hide(verdict, !found?.verdict || (isQuiet && !found.verdict.fault));
    setAttributes(verdict, { "data-grade": found?.verdict?.grade });
    hide(remedies, !found?.verdict?.fault);
    element.classList.toggle("has-fault", !remedies.hidden);
    setText(title, found?.verdict?.title ?? "");
    setText(reason, found?.verdict?.reason ?? "");
  }
  return {
    element,
    update,
    settings: [
      setting("Warn before a blunder", "warn", TriangleAlert),
      setting("Dim dead cards", "dim", EyeOff),
    ],
  };
}
