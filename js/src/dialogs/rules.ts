import { CircleQuestionMark } from "lucide";
import type { App } from "../app";
import { button, checkbox, fill, h, paragraphs, press, setAttributes } from "../dom";
import { icon } from "../icons";
import type { RulesPage } from "../protocol";
import { chooseFourColours, usesFourColours } from "../theme";

const HOW_TO_PLAY = [
  "Click a card to send it home, or click it and then where it should go. You can also drag it: with a finger, hold it for a moment first.",
  "Point at a card to light up its neighbours in suit: blue is one higher, pink one lower.",
  "The coach draws: a red cross did the harm, a violet ring suffers it, a dashed arrow is a wait, and green is better.",
  "Keys: arrows choose a card (with Shift, buried ones too), Enter plays it, Esc puts it down. U undo, Y redo, R redeal, M merci, H hint, E explain, C coach, B best moves, N new game.",
];

/** One tap away, on every screen. */
export function rulesButton(app: App): HTMLElement {
  const element = button("", () => openRules(app), "is-rules");
  element.append(icon(CircleQuestionMark));
  setAttributes(element, {
    "aria-label": "Rules",
    title: "Rules (key: ?)",
    hidden: !app.shows("rules"),
  });
  return element;
}

export function openRules(app: App): void {
  const { current, games } = app.host.menus();
  const pages = games.some(({ title }) => title === current.title) ? games : [current, ...games];
  const text = h("div", { class: "lucie-rules", "aria-live": "polite" });
  const list = h("ol", "thumb");
  const ask = button(
    "What do they choose here?",
    () => {
      app.dialogs.close();
      app.ask({ type: "ask-rules" });
    },
    "is-small",
  );
  const thumb = h("details", {}, h("summary", {}, "Rules of thumb"), list, ask);
  const view = app.host.view();
  const canAsk = view.mode === "play" && view.canHint && app.shows("hint");
  const tabs = pages.map((page) => button(page.title, () => choose(page), "is-small"));
  function choose(page: RulesPage): void {
    for (const tab of tabs) press(tab, tab.textContent === page.title);
    fill(text, ...paragraphs(page.paragraphs));
    fill(list, ...page.thumb.map((sentence) => h("li", {}, sentence)));
    thumb.hidden = !page.thumb.length;
    ask.hidden = !canAsk || page.title !== current.title;
  }
  const { variant } = app.host.view() as { variant?: string };
  choose(games.find(({ name }) => name === variant) ?? current);
  const deck = checkbox("Four-colour deck", chooseFourColours);
  deck.input.checked = usesFourColours();
  const help = h("details", {}, h("summary", {}, "Mouse and keys"), ...paragraphs(HOW_TO_PLAY));
  app.dialogs.open(
    "Rules",
    [h("div", "tabs", ...tabs), text, thumb, help, deck.element],
    [],
    "Close",
  );
}
