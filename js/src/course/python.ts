// What JupyterLite's kernel loads in place of pyodide.mjs: Pyodide with the course's packages in it.
import { type Drive, type FileSystem, raiseFailures } from "./drive";

interface Pyodide {
  FS: FileSystem & { writeFile(path: string, text: string): void };
  runPython(code: string): string;
  unpackArchive(data: ArrayBuffer, format: string, options: { extractDir: string }): void;
}

const STARTUP = "/tmp/startup.py";

export async function loadPyodide(options: object): Promise<Pyodide> {
  const indexURL = new URL("pyodide/", import.meta.url).href;
  const [pyodide, packages] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(
      (module): Promise<Pyodide> =>
        module.loadPyodide({ ...options, indexURL, packages: [], env: { PYTHONSTARTUP: STARTUP } }),
    ),
    download(new URL("packages.zip", import.meta.url)),
  ]);
  const extractDir = pyodide.runPython("__import__('site').getsitepackages()[0]");
  pyodide.unpackArchive(packages, "zip", { extractDir });
  // Jedi is larger than all the other packages together, and IPython completes names without it.
  pyodide.FS.writeFile(STARTUP, "get_ipython().Completer.use_jedi = False");
  const mount = pyodide.FS.mount;
  pyodide.FS.mount = (type, ...rest) => {
    if (type.API) raiseFailures(pyodide.FS, type as Drive);
    return mount(type, ...rest);
  };
  return pyodide;
}

async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded: ${response.status}`);
  return response.arrayBuffer();
}
