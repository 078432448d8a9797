// The little of JupyterLab that the extensions use.

interface Signal<T> {
  connect(slot: (sender: unknown, value: T) => void): void;
}

export interface SavedCell {
  cell_type: string;
  source: string | string[];
}

export interface File {
  type?: string;
  format?: "json" | "text" | "base64";
  content?: unknown;
}

export interface Contents {
  get(path: string, options?: { content: boolean; format?: string }): Promise<File>;
  save(path: string, file: File): Promise<File>;
}

type Output = { data?: Record<string, unknown> };

export interface Cell {
  node: HTMLElement;
  isDisposed: boolean;
  model: { sharedModel: { getSource(): string } } | null;
  outputArea?: {
    widgets: { node: HTMLElement }[];
    model: { length: number; get(index: number): Required<Output> | undefined; toJSON(): Output[] };
  };
  constructor: { execute(cell: Cell, session: Notebook["sessionContext"]): Promise<unknown> };
}

interface Kernel {
  requestCommInfo(about: object): Promise<{ content: { comms?: Record<string, unknown> } }>;
}

export interface Notebook {
  content: { node: HTMLElement; widgets: Cell[] };
  context: { path: string; ready: Promise<void>; isDisposed: boolean; model: { dirty: boolean } };
  sessionContext: { session: { kernel: Kernel | null } | null; ready: Promise<void> };
}

export interface Panel {
  revealed?: Promise<void>;
  setFragment?(fragment: string): void;
  context?: { path: string; ready: Promise<void> };
  sessionContext?: { session: object | null; ready: Promise<void> };
}

export interface App {
  restored: Promise<void>;
  commands: { execute(name: string, args?: object): Promise<unknown> };
  docRegistry: {
    addWidgetExtension(kind: string, extension: { createNew(made: Notebook): void }): void;
  };
  shell: {
    currentChanged: Signal<{ newValue: Panel | null }>;
    currentWidget: Panel | null;
    collapseLeft(): void;
    toggleSideTabBarVisibility(side: "left" | "right"): void;
  };
  serviceManager: { contents: Contents };
}

export function option(name: string): string {
  return JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}")[name];
}

export function eachNotebook(app: App, act: (notebook: Notebook) => void): void {
  app.docRegistry.addWidgetExtension("Notebook", { createNew: (made) => void act(made) });
}

export type Shared = Record<string, Record<string, { get(): Promise<() => unknown> }>>;

/** Offer JupyterLab an extension, which `load` makes from the modules that it shares. */
export function provide(name: string, load: (shared: Shared) => Promise<() => unknown>): void {
  const page = window as { _JUPYTERLAB?: Record<string, unknown> };
  let shared: Shared;
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB[name] = {
    init(scope: Shared) {
      shared = scope;
    },
    get: () => load(shared),
  };
}
