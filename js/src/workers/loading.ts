// Fetch Pyodide and Lucie, counting the bytes as they come.
import type * as Pyodide from "pyodide";
import { cacheFamily, type Start } from "./post";

export class DownloadError extends Error {}

const WASM = "application/wasm";
const STORING_MS = 5000;

export function loadPython(start: Start, progressed: (share: number) => void) {
  const { root, app, runtime, downloads } = start;
  const total = Object.values(downloads).reduce((sum, size) => sum + size);
  const storing: Promise<void>[] = [];
  let loaded = 0;
  const count = (bytes: number) => {
    loaded += bytes;
    progressed(Math.min(1, loaded / total));
  };
  // Pyodide only logs some failed downloads, and then waits for ever.
  return new Promise<Pyodide.PyodideAPI>((resolve, reject) => {
    const failing = (url: string) => (cause: unknown) => {
      const error = new DownloadError(`${url.slice(root.length)}: ${cause}`);
      reject(error);
      throw error;
    };
    const plainFetch = fetch;
    const counted = async (url: string) => {
      const first = await plainFetch(url);
      // The browser may have kept a "not found" from the middle of an upload.
      const response = first.ok ? first : await plainFetch(url, { cache: "reload" });
      if (!response.ok) throw `the site answered ${response.status}`;
      storing.push(setAside(root, url, response.clone()));
      const counter = new WritableStream<Uint8Array>({ write: ({ length }) => count(length) });
      response.clone().body?.pipeTo(counter).catch(failing(url));
      // WebAssembly compiles as it arrives, but only under its own type, which a host may not know.
      const isMistyped = url.endsWith(".wasm") && response.headers.get("Content-Type") !== WASM;
      const headers = { "Content-Type": WASM };
      return isMistyped ? new Response(response.body, { headers }) : response;
    };
    self.fetch = (url) => counted(`${url}`).catch(failing(`${url}`));
    const script = async (path: string) => {
      const module = await import(root + path).catch(failing(root + path));
      count(downloads[path] ?? 0);
      return module;
    };
    const load = async () => {
      const zips = [`${app}lucie.zip`, `${app}teachers.zip`]
        .filter((path) => path in downloads)
        .map((path) => fetch(root + path).then((response) => response.arrayBuffer()));
      const [loader, machine] = await Promise.all([
        script(`${runtime}pyodide.js`) as Promise<typeof Pyodide>,
        script(`${runtime}pyodide.asm.js`),
      ]);
      const pyodide = await loader.loadPyodide({
        indexURL: root + runtime,
        stdLibURL: `${root}${app}stdlib.zip`,
        createPyodideModule: machine.default,
      });
      for (const zip of zips) pyodide.unpackArchive(await zip, "zip");
      await Promise.race([Promise.all(storing), new Promise((end) => setTimeout(end, STORING_MS))]);
      return pyodide;
    };
    load().then(resolve, reject);
  });
}

/** For the service worker to take over, since the browser's own cache may not keep so large a file. */
async function setAside(root: string, url: string, response: Response): Promise<void> {
  try {
    if (await caches.match(url)) return;
    await (await caches.open(`${cacheFamily(root)}fetched`)).put(url, response);
  } catch {
    // Then it is fetched again, if the site can work offline here at all.
  }
}
