// What JupyterLite's kernel loads in place of pyodide.mjs: Pyodide with the course's packages in it.
import { type Drive, type FileSystem, raiseFailures } from "./drive";

interface Pyodide {
  FS: FileSystem & { writeFile(path: string, text: string): void };
  runPython(code: string): string;
  unpackArchive(data: ArrayBuffer, format: string, options: { extractDir: string }): void;
}

const STARTUP = "/tmp/startup.py";
// Lucie is imported while the lesson's opening is being read. IPython completes names without
// Jedi, which is not shipped.
const STARTUP_CODE = `
__import__("lucie_widget.widgets.board")
get_ipython().Completer.use_jedi = False
`;

export async function loadPyodide(options: { indexURL: string }): Promise<Pyodide> {
  const [pyodide, packages] = await Promise.all([
    start(options),
    download(new URL("packages.zip", import.meta.url)),
  ]);
  const extractDir = pyodide.runPython("__import__('site').getsitepackages()[0]");
  pyodide.unpackArchive(packages, "zip", { extractDir });
  // The drive is slow to search, and IPython puts it back after the standard library.
  pyodide.runPython("__import__('sys').path.remove('')");
  pyodide.FS.writeFile(STARTUP, STARTUP_CODE);
  const mount = pyodide.FS.mount;
  pyodide.FS.mount = (type, ...rest) => {
    if (type.API) raiseFailures(pyodide.FS, type as Drive);
    return mount(type, ...rest);
  };
  return pyodide;
}

async function start(options: { indexURL: string }): Promise<Pyodide> {
  const [loader, machine] = await Promise.all([
    import(`${options.indexURL}pyodide.js`),
    import(`${options.indexURL}pyodide.asm.js`),
  ]);
  return loader.loadPyodide({
    ...options,
    createPyodideModule: machine.default,
    packages: [],
    env: { PYTHONSTARTUP: STARTUP },
  });
}

async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded: ${response.status}`);
  return response.arrayBuffer();
}
