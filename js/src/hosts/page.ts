// An exported page: a replay whose step is kept in the address, as #step=N.
import { App } from "../app";
import { Tree } from "../panel/moves";
import type { Message, Page, ReplayView } from "../protocol";
import { ReplayScreen } from "../screens/replay";

const data = document.getElementById("lucie-game")?.textContent ?? "";
const { sheet, ...heading }: Page = JSON.parse(data);
const tree = new Tree(sheet.steps);
const mainLine: number[] = [];
for (let [step] = sheet.steps; step; [step] = tree.after(step.id)) mainLine.push(step.id);

const view: ReplayView = {
  ...heading,
  mode: "replay",
  at: { id: 0, by: "", serial: 0 },
  mistakes: 0,
  revision: 0,
  screen: 0,
  hide: [],
  ack: "",
  notice: "",
  isDoubt: false,
  working: "",
  alarm: "",
  back: "",
};

function keepInAddress(message: Message): void {
  const depth = message.type === "at" ? mainLine.indexOf(message.step) : -1;
  if (depth >= 0) history.replaceState(null, "", `#step=${depth}`);
}

function noMenus(): never {
  throw new Error("a page has no menus");
}

const words = { loading: "", busy: "", silent: "", gone: "" };
const host = {
  words,
  isReady: () => true,
  view: () => view,
  sheet: () => sheet,
  menus: noMenus,
  send: keepInAddress,
};
const app: App = new App(
  host,
  () =>
    new ReplayScreen(app, (controls) => [
      controls.add({
        label: "Download record",
        shown: () => sheet.record,
        act: () => app.downloadRecord(),
      }),
    ]),
);

function followAddress(): void {
  const depth = Number(/step=(\d+)/.exec(location.hash)?.[1] ?? 0);
  const id = mainLine[Math.min(depth, mainLine.length - 1)] ?? 0;
  view.at = { id, by: "", serial: view.at.serial + 1 };
  app.redraw();
}

document.querySelector("main")?.append(app.root);
addEventListener("hashchange", followAddress);
followAddress();
if (self === top) app.root.focus();
