// The kernel reaches the browser's drive by blocking requests to the page. Left alone, a request
// that fails is never answered, and the kernel hangs. These two halves make it an OSError.

interface Failure {
  lucieErrno: "ENOENT" | "ENOSPC" | "EIO";
}

export interface Processor {
  processDriveRequest(request: unknown): Promise<unknown>;
}

interface Node {
  parent: Node;
  mount: { type: unknown };
  name_next?: Node;
}

export interface FileSystem {
  nameTable: (Node | undefined)[];
  hashRemoveNode(node: Node): void;
  mount(type: Partial<Drive>, options: unknown, at: string): unknown;
  ErrnoError: new (code: number) => Error;
}

export interface Drive {
  API: { request(data: unknown): unknown };
  ERRNO_CODES: Record<Failure["lucieErrno"], number>;
}

/** On the page. */
export function answerFailures(processor: Processor): void {
  const process = processor.processDriveRequest;
  processor.processDriveRequest = function (request) {
    return process.call(this, request).catch((error): Failure => {
      if (error?.response?.status === 404) return { lucieErrno: "ENOENT" };
      return { lucieErrno: error?.name === "QuotaExceededError" ? "ENOSPC" : "EIO" };
    });
  };
}

/** In the kernel's worker. */
export function raiseFailures(system: FileSystem, drive: Drive): void {
  const request = drive.API.request.bind(drive.API);
  let timer = 0;
  drive.API.request = (data) => {
    clearTimeout(timer);
    timer = setTimeout(() => forgetNames(system, drive));
    const answer = unlessCutOff(() => request(data));
    const errno = (answer as Partial<Failure> | null)?.lucieErrno;
    if (errno) throw new system.ErrnoError(drive.ERRNO_CODES[errno]);
    return answer;
  };
}

/** JupyterLite parses the empty answer to a lost request, and that error would crash Python. */
function unlessCutOff(request: () => unknown): unknown {
  try {
    return request();
  } catch (error) {
    if (error instanceof SyntaxError) return { lucieErrno: "EIO" } satisfies Failure;
    throw error;
  }
}

/** Emscripten remembers that a name exists, though the reader may since have deleted the file. */
function forgetNames(system: FileSystem, drive: Drive): void {
  for (let node of [...system.nameTable]) {
    for (; node; node = node.name_next) {
      if (node.mount.type === drive && node.parent !== node) system.hashRemoveNode(node);
    }
  }
}
