import type { App } from "../app";
import { button, field, h, paragraphs } from "../dom";
import { submit } from "./forms";
import { layoutBox } from "./new-game";

/** Ask before a redeal. `texts` are the moves that remain and the coach's odds. */
export function openRedeal(app: App, texts: string[], isEarly: boolean, typing: boolean): void {
  const { revision } = app.host.view();
  const fans = layoutBox(app, "redeal");
  const redeal = () =>
    submit(
      app,
      { type: "redeal", revision, layout: (fans.value.trim() && fans.value) || null },
      () => app.dialogs.drafts.delete("redeal"),
    );
  const real = h(
    "details",
    { open: typing || Boolean(fans.value) },
    h("summary", {}, "Playing with real cards?"),
    field("The fans as they fell (leave empty to shuffle)", fans),
  );
  app.dialogs.open(
    isEarly ? "Redeal while moves remain?" : "Redeal now?",
    [...paragraphs(texts), app.host.view().mode === "play" && real],
    [
      button(
        isEarly ? "Redeal anyway" : "Redeal now",
        redeal,
        `is-primary ${isEarly ? "" : "is-default"}`,
      ),
    ],
    "Keep playing",
  );
}
