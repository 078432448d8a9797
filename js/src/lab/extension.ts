// Lucie's extension for JupyterLab and Notebook 7. It is its own module-federation container, so it
// needs no build tool of Jupyter's.
import { type App, option, provide } from "../course/jupyter";
import { showPictures } from "./pictures";
import { startLessons } from "./starting";

const NARROW = 800; // pixels, below which the file browser would cover a lesson

function activate(app: App): void {
  showPictures(app);
  const cells = option("lucieLessonCells"); // set by `lucie course`
  if (!cells) return;
  startLessons(app, JSON.parse(cells), true);
  void app.restored.then(() => innerWidth < NARROW && app.shell.collapseLeft());
}

provide("lucie-widget", async () => () => ({
  id: "lucie-widget:plugin",
  autoStart: true,
  activate,
}));
