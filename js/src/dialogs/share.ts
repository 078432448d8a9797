import type { App } from "../app";
import { button, h } from "../dom";
import { submit } from "./forms";
import { askForLink } from "./link";

export function openShare(app: App): void {
  const offer = (label: string, about: string, act: () => void) =>
    h("div", "offer", button(label, act), h("span", {}, about));
  const fetch = (kind: "lucie" | "html" | "svg" | "article.html") => () =>
    submit(app, { type: "download", kind });
  const link = (kind: "deal" | "game") => () => askForLink(app, { type: "link", kind });
  const record = () => {
    if (app.link.health === "well" && app.host.view().mode === "play") return fetch("lucie")();
    app.downloadRecord();
    app.dialogs.close();
  };
  app.dialogs.open(
    "Share this game",
    [
      offer("Link to the deal", "The same cards, for someone else to play.", link("deal")),
      offer("Link to the game", "Every move and comment, to step through.", link("game")),
      offer("Download record", "The game as a file, to open again or hand in.", record),
      offer("Export page", "One web page that replays the game offline.", fetch("html")),
      offer("Export article", "Moves, comments and diagrams, to print.", fetch("article.html")),
      offer("Export picture", "This position with its arrows and marks, as SVG.", fetch("svg")),
    ],
    [],
    "Close",
  );
}
