// The worker that runs Python. Its first message starts it, and the rest are orders.
import { Database } from "./database";
import { DownloadError, loadPython } from "./loading";
import type { News, Parcel, Start } from "./post";

/** `lucie_widget.web.worker.entry.Worker`. */
interface Lucie {
  receive(text: string, data?: Uint8Array): void;
  run_due(): void;
  wait(): number | undefined;
}

const RETRY_SECONDS = 3;

const post = (news: News) => postMessage(news);
const parcels: Parcel[] = [];
let wake = () => {};

function fail(error: unknown): void {
  const text = error instanceof Error ? error.message : `${error}`;
  console.error(error);
  post({
    failure: text.trim().split("\n").at(-1) ?? "",
    isDownload: error instanceof DownloadError,
  });
  close();
}

async function run(start: Start): Promise<never> {
  // Sites that share a host keep their learners' files apart.
  const name = `lucie:${new URL(start.root).pathname}`;
  const database = new Database(name, (storage) => post({ storage }));
  const [pyodide] = await Promise.all([
    loadPython(start, (progress) => post({ progress })),
    database.open(),
  ]);
  const lucie: Lucie = pyodide.pyimport("lucie_widget.web.worker.entry").Worker(post, database);
  const act = () => {
    try {
      if (!parcels.length) lucie.run_due();
      for (const { text, data } of parcels.splice(0)) lucie.receive(text, data);
    } catch (error) {
      fail(error);
    }
  };
  for (;;) {
    await database.turn(act);
    const seconds = lucie.wait() ?? (database.isBehind ? RETRY_SECONDS : undefined);
    if (!parcels.length) await rest(seconds);
  }
}

/** Until an order comes, or the time is up. */
async function rest(seconds?: number): Promise<void> {
  let timer = 0;
  await new Promise<void>((resolve) => {
    wake = resolve;
    if (seconds !== undefined) timer = setTimeout(resolve, Math.ceil(seconds * 1000));
  });
  clearTimeout(timer);
}

self.onmessage = ({ data: start }: MessageEvent<Start>) => {
  self.onmessage = ({ data }: MessageEvent<Parcel>) => {
    parcels.push(data);
    wake();
  };
  run(start).catch(fail);
};
