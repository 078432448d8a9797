import type { App } from "../app";
import { button, field, h, paragraphs } from "../dom";
import { openEditor } from "./editor";
import { submit } from "./forms";
import { LayoutText } from "./layout-text";

/** Ask before a redeal. `texts` are the moves that remain and the coach's odds. */
export function openRedeal(app: App, texts: string[], isEarly: boolean, typing: boolean): void {
  const { revision, screen, mode } = app.host.view();
  const fans = new LayoutText(app);
  const redeal = (layout: string | null) =>
    submit(app, { type: "redeal", revision, layout }, (answer) => fans.answered(answer, screen));
  const label = isEarly ? "Redeal anyway" : "Redeal now";
  const byHand = () =>
    openEditor(app, "The redeal as it fell", fans, [
      button(label, () => redeal(fans.text || "-"), "is-primary"),
    ]);
  const real = h(
    "details",
    { open: typing || Boolean(fans.text) },
    h("summary", {}, "Playing with real cards?"),
    field("The fans as they fell (leave empty to shuffle)", fans.box),
    fans.remark,
    button("Set up by hand", byHand),
  );
  const act = () => redeal(mode === "play" ? fans.text.trim() && fans.text : null);
  app.dialogs.open(
    isEarly ? "Redeal while moves remain?" : "Redeal now?",
    [...paragraphs(texts), mode === "play" && real],
    [button(label, act, `is-primary ${isEarly ? "" : "is-default"}`)],
    "Keep playing",
  );
}
