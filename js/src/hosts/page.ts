// An exported page: a replay whose step is kept in the address, as #step=12, or #step=12&line=4:1
// in the line that takes the first variation at move 4.
import { Download } from "lucide";
import { App } from "../app";
import type { Host } from "../host";
import { Tree } from "../panel/moves";
import type { Message, Page, ReplayView } from "../protocol";
import { ReplayScreen } from "../screens/replay";

const data = document.getElementById("lucie-game")?.textContent ?? "";
const { scoresheet, ...heading }: Page = JSON.parse(data);
const tree = new Tree(scoresheet.steps);

const view: ReplayView = {
  ...heading,
  mode: "replay",
  at: { id: 0, by: "", serial: 0 },
  mistakes: 0,
  revision: 0,
  screen: 0,
  hide: ["ranking"],
  ranked: null,
  fourColour: false,
  hearsCards: false,
  tabs: null,
  ack: "",
  notice: "",
  needsConfirming: false,
  errorAt: null,
  working: "",
  alarm: "",
  isKept: true,
  back: "",
  study: null,
};

function keepInAddress(message: Message): void {
  if (message.type !== "at") return;
  const line = tree.leadingTo(tree.steps.get(message.step));
  const turns = line
    .filter((step) => !tree.isMain(step))
    .map((step) => `${step.depth}:${tree.after(step.parent).indexOf(step)}`);
  history.replaceState(null, "", `#step=${line.length - 1}${turns.length ? `&line=${turns}` : ""}`);
}

function followAddress(): void {
  const address = new URLSearchParams(location.hash.slice(1));
  const turns = new Map(
    address
      .get("line")
      ?.split(",")
      .map((turn) => turn.split(":").map(Number) as [number, number]),
  );
  let id = 0;
  for (let depth = 1; depth <= Number(address.get("step")); depth++) {
    const next = tree.after(id)[turns.get(depth) ?? 0];
    if (!next) break;
    id = next.id;
  }
  view.at = { id, by: "", serial: view.at.serial + 1 };
  app.redraw();
}

const host: Host = {
  words: { loading: "", busy: "", silent: "", gone: "" },
  height: () => innerHeight - 2,
  isReady: () => true,
  view: () => view,
  scoresheet: () => scoresheet,
  menus: () => {
    throw new Error("a page has no menus");
  },
  send: keepInAddress,
};
const app: App = new App(
  host,
  () =>
    new ReplayScreen(app, (controls) => [
      controls.add({
        label: "Download record",
        icon: Download,
        kind: "is-whole",
        shown: () => scoresheet.record,
        act: () => app.downloadRecord(),
      }),
    ]),
);

document.querySelector("main")?.append(app.root);
addEventListener("hashchange", followAddress);
followAddress();
if (self === top) app.root.focus();
