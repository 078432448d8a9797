// The anywidget adapter.
import type { Render } from "@anywidget/types";
import { App } from "../app";
import { takeDelivery } from "../dialogs/link";
import type { Host } from "../host";
import type { Delivery, Menus, Scoresheet, View } from "../protocol";
import { buildScreen } from "../screens/screens";

interface Traits {
  _view: View;
  _scoresheet: Scoresheet;
  _menus: Menus;
}

const WORDS = {
  loading: "Waiting for the kernel…",
  busy: "The kernel is busy. Your clicks will be played, in order, when it is free.",
  silent: "The kernel is not answering. If no cell is running, run this one again.",
  gone: "The kernel is gone, so nothing was played. Run this cell again to go on.",
};

const COURSE_ON_A_SITE = /^([^?#]*\/)course\/lab\/index\.html/;

// In pixels: a cell's own margins, and the bars of a host that is not known.
const AROUND_A_CELL = 14;
const AROUND_A_PAGE = 90;
const AROUND_A_FRAME = 260;

function height(root: HTMLElement): number {
  const notebook = root.closest(".jp-WindowedPanel-outer")?.clientHeight;
  if (notebook && notebook <= innerHeight) return notebook - AROUND_A_CELL;
  // Colab's frames grow with what is in them, so their height says nothing.
  return self === top ? innerHeight - AROUND_A_PAGE : screen.availHeight - AROUND_A_FRAME;
}

const render: Render<Traits> = ({ model, el }) => {
  const host: Host = {
    words: WORDS,
    site: COURSE_ON_A_SITE.exec(location.href)?.[1],
    height,
    isReady: () => "mode" in model.get("_view"),
    view: () => model.get("_view"),
    scoresheet: () => model.get("_scoresheet"),
    menus: () => model.get("_menus"),
    send: (message) => model.send(message),
  };
  const app = new App(host, buildScreen);
  // Some hosts report the traits of one update in turn, and a screen needs them all, once.
  let isDue = false;
  const receive = () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      app.link.receive();
    });
  };
  // ipywidgets sends messages of its own along this line, such as that of `focus()`.
  const save = (message: Delivery | { do: string }) => {
    if ("to" in message && message.to.startsWith(app.link.name)) takeDelivery(app, message);
    else if ("do" in message && message.do === "focus") app.root.focus();
  };
  model.on("change:_view", receive);
  model.on("change:_scoresheet", receive);
  model.on("msg:custom", save);
  el.append(app.root);
  app.redraw();
  return () => {
    model.off("change:_view", receive);
    model.off("change:_scoresheet", receive);
    model.off("msg:custom", save);
    app.destroy();
    app.root.remove();
  };
};

export default { render };
