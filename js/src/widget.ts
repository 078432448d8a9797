// The anywidget adapter.
import type { Render } from "@anywidget/types";
import { App, type Screen } from "./app";
import { openShare } from "./dialogs/share";
import { download } from "./dom";
import { PlayScreen } from "./screens/play";
import { PuzzleScreen } from "./screens/puzzle";
import { ReplayScreen } from "./screens/replay";
import type { Download, Menus, Sheet, View } from "./types";

interface Traits {
  _view: View;
  _sheet: Sheet;
  _menus: Menus;
}

function build(app: App, mode: View["mode"]): Screen {
  if (mode === "play") return new PlayScreen(app);
  if (mode === "puzzle") return new PuzzleScreen(app);
  return new ReplayScreen(app, (controls, step) => [
    controls.add({
      name: "play-from-here",
      label: "Play from here",
      once: true,
      act: () => app.ask({ type: "play-from", step: step().id }),
    }),
    controls.add({ name: "share", label: "Share", act: () => openShare(app) }),
  ]);
}

const render: Render<Traits> = ({ model, el }) => {
  const host = {
    view: () => model.get("_view"),
    sheet: () => model.get("_sheet"),
    menus: () => model.get("_menus"),
    send: (message: object) => model.send(message),
  };
  const app = new App(host, build);
  // Some hosts report the traits of one update in turn, and a screen needs them all.
  const receive = () => queueMicrotask(() => app.link.receive());
  const save = (file: Download & { to: string }) => {
    if (file.to.startsWith(app.link.name)) download(file);
  };
  model.on("change:_view", receive);
  model.on("change:_sheet", receive);
  model.on("msg:custom", save);
  el.append(app.root);
  app.redraw();
  return () => {
    model.off("change:_view", receive);
    model.off("change:_sheet", receive);
    model.off("msg:custom", save);
    app.destroy();
    app.root.remove();
  };
};

export default { render };
