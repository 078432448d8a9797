// What a reader finds on arriving: one lesson, no side bar, and word of any new edition.
import type { App, Panel } from "./jupyter";
import { exists, type News } from "./lessons";

const NARROW = 600; // pixels, below which a board needs the room of the side bar's icons
const RUNS = /^(notebook|runmenu):run/;

/** Opens the file that the address names, or else the one last read, or else the first lesson. */
export async function openLesson(app: App, first: string, memory: string): Promise<void> {
  const asked = new URLSearchParams(location.search).get("path");
  const section = location.hash;
  app.shell.currentChanged.connect((_, { newValue: panel }) => {
    if (!panel?.context) return;
    const { path } = panel.context;
    localStorage.setItem(memory, path);
    history.replaceState(null, "", `?${new URLSearchParams({ path })}`);
  });
  await app.restored;
  app.shell.collapseLeft();
  app.shell.toggleSideTabBarVisibility("right");
  if (innerWidth < NARROW) app.shell.toggleSideTabBarVisibility("left");
  for (const path of [asked, localStorage.getItem(memory), first]) {
    if (path && (await exists(app.serviceManager.contents, path).catch(() => false))) {
      const panel = (await app.commands.execute("docmanager:open", { path })) as Panel;
      await panel.revealed;
      if (section && path === asked) panel.setFragment?.(section);
      return;
    }
    if (path && path === asked) notify(app, `The course has no file named “${asked}”.`);
  }
}

/** JupyterLab silently drops a Shift+Enter that comes before the notebook has been given a kernel. */
export function holdEarlyRuns({ commands, shell }: App): void {
  const execute = commands.execute.bind(commands);
  commands.execute = (name, args) => {
    const kernel = shell.currentWidget?.sessionContext;
    const isEarly = RUNS.test(name) && kernel?.session === null;
    return isEarly ? kernel.ready.then(() => execute(name, args)) : execute(name, args);
  };
}

export function announce(app: App, { name, beside }: News): void {
  notify(app, `${name} has a new edition. Your edited copy is kept.`, [
    { label: "Open the new one", commandId: "docmanager:open", args: { path: beside } },
  ]);
}

export function notify(app: App, message: string, actions: object[] = []): void {
  const options = { autoClose: false, actions };
  void app.commands.execute("apputils:notify", { message, type: "info", options });
}
