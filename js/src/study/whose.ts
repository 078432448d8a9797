// On a shared computer, ask whose homework this is before any of it is touched.
import type { App } from "../app";
import { button, h } from "../dom";

const homeworkOf = (app: App) => app.host.view().study?.homework;
const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
// Whoever reloads a page was sitting at it already.
let isSameSitting = visit?.type === "reload";

export function askIfNeeded(app: App): void {
  const { isAsking, people = [] } = homeworkOf(app) ?? {};
  if (!isAsking || app.dialogs.isOpen || app.link.isWaiting) return;
  const [only, another] = people;
  if (isSameSitting && only && !another) app.link.ask({ type: "whose", file: only[0] });
  else if (app.link.health === "well") askWhose(app);
  isSameSitting = false;
}

export function askWhose(app: App): void {
  const { people = [], isAsking } = homeworkOf(app) ?? {};
  const choice = (label: string, file: string) =>
    button(
      label,
      () => {
        app.link.ask({ type: "whose", file });
        app.dialogs.close();
      },
      "is-entry",
    );
  const known = people.map(([file, name]) =>
    choice(name ? `I am ${name}` : "Work with no name", file),
  );
  const choices = h("div", "answers", ...known, choice("Someone else: start afresh", ""));
  const remark = h("p", "remark", "Each person's work is kept apart on this device.");
  app.dialogs.open("Whose work is this?", [choices, remark], [], isAsking ? "" : "Cancel");
}
