// The little of JupyterLab that the course uses.

interface Signal<T> {
  connect(slot: (sender: unknown, value: T) => void): void;
}

export interface Cell {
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

interface CellModel {
  outputs?: { toJSON(): { data?: Record<string, unknown> }[] };
  clearExecution?(): void;
}

export interface Panel {
  revealed?: Promise<void>;
  setFragment?(fragment: string): void;
  context?: { path: string; ready: Promise<void>; model: { cells?: Iterable<CellModel> } };
  sessionContext?: { session: object | null; ready: Promise<void> };
}

export interface App {
  restored: Promise<void>;
  commands: { execute(name: string, args?: object): Promise<unknown> };
  shell: {
    currentChanged: Signal<{ newValue: Panel | null }>;
    currentWidget: Panel | null;
    collapseLeft(): void;
    toggleSideTabBarVisibility(side: "left" | "right"): void;
  };
  serviceManager: { contents: Contents; sessions: { running(): Iterable<{ path: string }> } };
}

export function option(name: string): string {
  return JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}")[name];
}
