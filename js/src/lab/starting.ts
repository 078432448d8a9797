// A lesson's boards start by themselves. Only a cell whose text is exactly as shipped is run.
import { type App, type Cell, eachNotebook, type Notebook } from "../course/jupyter";

/** For each lesson's file, the text of the cells that are quick and need no other. */
export type LessonCells = Record<string, string[]>;

const WIDGET = "application/vnd.jupyter.widget-view+json";
const MOST_MS_TO_DRAW = 3000;

/** `canAsk` the kernel which boards still live. JupyterLite's never answers, so there all start. */
export function startLessons(app: App, lessons: LessonCells, canAsk: boolean): void {
  eachNotebook(app, (notebook) => {
    const name = notebook.context.path.split("/").at(-1) ?? "";
    if (Object.hasOwn(lessons, name)) void start(notebook, lessons[name] ?? [], canAsk);
  });
}

async function start(
  { context, content, sessionContext }: Notebook,
  shipped: string[],
  canAsk: boolean,
) {
  await context.ready;
  await sessionContext.ready;
  const kernel = sessionContext.session?.kernel;
  if (!kernel) return;
  const reply = canAsk ? await kernel.requestCommInfo({ target_name: "jupyter.widget" }) : null;
  const live = reply?.content.comms ?? {};
  const texts = () => JSON.stringify(content.widgets.map(textOf));
  const [before, wasDirty] = [texts(), context.model.dirty];
  // In turn, since anywidget gives each board only two seconds to load.
  for (const cell of [...content.widgets]) {
    const isLive = modelsOf(cell).some((id) => id in live);
    if (cell.isDisposed || !cell.outputArea || isLive || !shipped.includes(textOf(cell))) continue;
    if (sessionContext.session?.kernel !== kernel) return;
    await cell.constructor.execute(cell, sessionContext).catch(() => {});
    await drawn(cell);
  }
  // Reading a lesson is no change to it.
  if (!context.isDisposed && !wasDirty && texts() === before) context.model.dirty = false;
}

const textOf = (cell: Cell) => cell.model?.sharedModel.getSource() ?? "";

function modelsOf({ outputArea }: Cell): string[] {
  const outputs = outputArea?.model.toJSON() ?? [];
  return outputs.flatMap(({ data }) => (data?.[WIDGET] as { model_id: string })?.model_id ?? []);
}

async function drawn(cell: Cell): Promise<void> {
  const end = Date.now() + MOST_MS_TO_DRAW;
  const isDue = () => !cell.isDisposed && cell.node.offsetParent && modelsOf(cell).length;
  while (isDue() && !cell.node.querySelector(".lucie") && Date.now() < end)
    await new Promise((resolve) => setTimeout(resolve, 50));
}
