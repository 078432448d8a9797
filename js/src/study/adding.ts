// The form that makes a chapter of the game on the table.
import type { App } from "../app";
import { button, checkbox, field, h, select, setText } from "../dom";
import { studyOf } from "./chapters";

const MODES = ["play", "replay", "guess"];
// Each kind's Mode or the start of its Goal, its name, and what else it needs to be told.
const KINDS: [string, string, string?][] = [
  ["play", "Play from this position"],
  ["replay", "Replay the game, with its notes"],
  ["guess", "Guess the moves marked !"],
  ["win", "Puzzle: win this deal"],
  ["free", "Puzzle: free a card", "The card, such as 9S"],
  ["score", "Puzzle: reach a score", "The score"],
  ["redeal", "Puzzle: time the redeal"],
  ["point dead", "Question: which cards are dead?"],
  ["point safe", "Question: which builds are safe?"],
  ["point", "Question: point at cards", "The cards, such as 9S KD"],
  ["chance", "Question: what is the win chance?", "Optional: a margin, such as within 5"],
  ["choose", "Question: choose an answer", "The answers, one a line, with * before a right one"],
];

export function openAdding(app: App): void {
  const { dialogs, link } = app;
  const view = app.host.view();
  const { editing } = studyOf(app);
  if (!editing) return;
  const { draft, replaces } = editing;
  const goal = draft.mode || draft.goal.replace(/^fewest /i, "");
  const usual = app.host.scoresheet().steps.length > 1 ? "replay" : "play";
  const [start = usual] = KINDS.find(([start]) => goal.toLowerCase().startsWith(start)) ?? [];
  const kind = select(
    KINDS.map(([start, name]) => [start, name]),
    start,
  );
  const title = h("input", { value: draft.title });
  const prompt = h("input", { value: draft.prompt });
  const detail = h("textarea", {}, goal.slice(start.length).trim().replaceAll(" | ", "\n"));
  const caption = h("span");
  const detailField = h("label", "field", caption, detail);
  const promptField = field("Your own wording of the task (optional)", prompt);
  const option = (label: string, isOn: boolean) => {
    const box = checkbox(label, () => {});
    box.input.checked = isOn;
    return box;
  };
  const fewest = option("In the fewest moves", /^fewest/i.test(draft.goal));
  const allowed = ["coach", "typed redeal"].map((name) => ({
    name,
    ...option(`In homework, allow the ${name}`, draft.allow.toLowerCase().includes(name)),
  }));
  const fit = () => {
    const needed = KINDS[kind.selectedIndex]?.[2] ?? "";
    setText(caption, needed);
    detailField.hidden = !needed;
    detail.rows = kind.value === "choose" ? 3 : 1;
    promptField.hidden = kind.value === "replay" || kind.value === "guess";
    fewest.element.hidden = !["win", "free", "score"].includes(kind.value);
    for (const { element } of allowed) element.hidden = kind.value !== "play";
  };
  // Cancel, or a tap beside the dialog, must not lose what was typed.
  for (const [name, box] of Object.entries({ title, kind, detail, prompt })) {
    const key = `chapter ${view.screen} ${name}`;
    box.value = dialogs.drafts.get(key) ?? box.value;
    box.addEventListener("input", () => dialogs.drafts.set(key, box.value));
  }
  kind.onchange = fit;
  fit();

  const add =
    (replace: boolean, sure = false) =>
    (): void => {
      const isOn = ({ element, input }: typeof fewest) => !element.hidden && input.checked;
      const lines = detailField.hidden
        ? []
        : detail.value.split("\n").filter((line) => line.trim());
      const rest = lines.join(kind.value === "choose" ? " | " : " ");
      const message = {
        type: "add-chapter",
        title: title.value,
        mode: MODES.includes(kind.value) ? kind.value : "",
        goal: `${isOn(fewest) ? "fewest " : ""}${kind.value} ${rest}`,
        prompt: promptField.hidden ? "" : prompt.value,
        allow: allowed.flatMap((box) => (isOn(box) ? box.name : [])).join(", "),
        replace,
        sure,
      } as const;
      if (link.isWaiting) return; // a second press would add it twice
      link.ask(message, ({ screen, notice, needsConfirming }) => {
        if (screen !== view.screen) return;
        if (notice)
          return dialogs.complain(notice, needsConfirming ? add(replace, true) : undefined);
        for (const key of dialogs.drafts.keys())
          if (key.startsWith("chapter")) dialogs.drafts.delete(key);
        dialogs.remove(); // closing it would dismiss the word that it was added
        app.redraw();
      });
    };
  dialogs.open(
    "Add to study",
    [
      field("Title", title),
      field("Kind of chapter", kind),
      detailField,
      promptField,
      fewest.element,
      ...allowed.map(({ element }) => element),
    ],
    [
      button(replaces ? "Add as new" : "Add", add(false), replaces ? "" : "is-primary"),
      replaces > 0 && button(`Replace chapter ${replaces}`, add(true), "is-primary"),
    ],
  );
}
