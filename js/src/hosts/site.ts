// A page of the static site: the Trainer, a study or what a link carries, with Python in a worker.
import { App } from "../app";
import { takeDelivery } from "../dialogs/link";
import { fill } from "../dom";
import type { Host } from "../host";
import type { Menus, Report, Scoresheet, Shown, View } from "../protocol";
import { buildScreen } from "../screens/screens";
import { Trail } from "../site/history";
import { anchor, lesson, main, root, settings, showTrouble } from "../site/page";
import { dealOfTheDay, showPreview, usualVariant } from "../site/preview";
import { Python } from "../site/python";

const WORDS = {
  loading: "Starting…",
  busy: "Lucie is thinking. Your clicks will be played, in order, in a moment.",
  silent: "Lucie is not answering. Close its other tabs, or reload this page.",
  gone: "Lucie has stopped, so nothing was played. Reload this page to go on.",
};

const state = {} as { view: View; scoresheet: Scoresheet; menus: Menus };
const python = new Python(hear);
const study = settings.studies[0] ?? null;
const trail = new Trail((address) => python.send({ type: "go", address, study }));
const plainTitle = document.title;
let app: App | undefined;
let visit = 0;

function height(): number {
  const { paddingTop, paddingBottom } = getComputedStyle(main);
  return innerHeight - main.offsetTop - parseFloat(paddingTop) - parseFloat(paddingBottom) - 2;
}

const host: Host = {
  words: WORDS,
  site: root,
  lesson,
  height,
  isReady: () => true,
  view: () => state.view,
  scoresheet: () => state.scoresheet,
  menus: () => state.menus,
  send: (message) => python.send({ type: "send", message }),
};

function hear({ shown, delivery, refusal }: Report): void {
  if (shown) show(shown);
  if (delivery && app) takeDelivery(app, delivery);
  if (refusal) {
    app?.destroy();
    app = undefined;
    showTrouble("This cannot be opened", [refusal], anchor("Go to the Trainer", root));
  }
}

function show(shown: Shown): void {
  Object.assign(state, shown.update);
  const { view } = state;
  trail.keep(shown.address, shown.answersGo);
  if (view.mode === "today") usualVariant(view.variant);
  document.title = view.study ? `${view.study.title} · Lucie` : plainTitle;
  if (app && shown.visit === visit) {
    app.link.receive();
    return;
  }
  app?.destroy();
  [app, visit] = [new App(host, buildScreen), shown.visit];
  fill(main, app.root);
  app.redraw();
  if (document.hasFocus()) app.root.focus({ preventScroll: true });
}

async function start(): Promise<void> {
  const { days, preview } = settings;
  const isDaily = days && !location.hash.includes("=");
  showPreview(isDaily ? await dealOfTheDay(days) : preview, python.loading, height);
  python.start();
  if (python.isRunning) trail.follow();
}

// Another tab may have played meanwhile.
document.onvisibilitychange = () => document.hidden || app?.link.tell({ type: "ping" });
start();
