// The card that ends a game.
import { X } from "lucide";
import type { App } from "../app";
import { h, hide, setAttributes, setText } from "../dom";
import type { PlayView } from "../protocol";
import { deckOf, SUITS } from "../table/cards";
import type { Faces } from "../table/faces";
import { type Control, type Controls, group } from "./controls";

const PIPS = 20;
const MARGIN = 8;

export function endingCard(app: App, controls: Controls, faces: Faces, view: () => PlayView) {
  let closedAt = -1;
  const [title, score, remark] = [h("b"), h("span"), h("p")];
  const [got, possible] = [h("i"), h("i")];
  const offer = (control: Control) => controls.add({ kind: "is-small", once: true, ...control });
  const hasMoves = () => view().canUndo;
  const isWon = () => view().frame.status === "won";
  const pips = Array.from({ length: PIPS }, (_, index) => {
    const pip = faces.picture(SUITS[index % 4] ?? "", "-11 -11 22 22");
    const style = `--turn:${(index * 360) / PIPS}deg;--reach:${[230, 170, 280][index % 3]}px`;
    setAttributes(pip, { style });
    return pip;
  });
  const card = h(
    "div",
    { class: "lucie-result", role: "group", "aria-label": "Result" },
    h("div", "result-title", title, score),
    h("div", "meter", possible, got),
    remark,
    group(
      offer({
        name: "review",
        label: "Review",
        shown: hasMoves,
        urged: () => !isWon(),
        act: () => app.ask({ type: "review" }),
      }),
      offer({
        name: "restart",
        label: "Try again",
        shown: hasMoves,
        act: () => app.ask({ type: "restart" }),
      }),
      offer({
        name: "new-game",
        label: "Next deal",
        urged: isWon,
        act: () => app.ask({ type: "next-deal" }),
      }),
    ),
    controls.add({
      label: "See the table",
      caption: "",
      icon: X,
      kind: "is-closer",
      act: () => {
        closedAt = view().revision;
        app.redraw();
      },
    }),
  );
  const element = h("div", "ending", h("div", "flourish", ...pips), card);
  function update(): void {
    const { ending, revision } = view();
    hide(element, !ending || closedAt === revision);
    if (!ending) return;
    element.classList.toggle("is-won", isWon());
    setText(title, ending.title);
    const deck = deckOf(view().frame);
    setText(score, `${ending.score} of ${deck}`);
    setText(remark, ending.remark);
    got.style.width = `${(100 * ending.score) / deck}%`;
    possible.style.width = `${(100 * (ending.best ?? 0)) / deck}%`;
    const left = element.parentElement?.querySelectorAll("[data-card]:not(.is-home)") ?? [];
    const foot = (part: Element) => part.getBoundingClientRect().bottom;
    const room = foot(element) - Math.max(...Array.from(left, foot));
    element.classList.toggle("is-below", !isWon() && room > card.offsetHeight + MARGIN);
  }
  return { element, update };
}
