// The page's end of the worker: it shows how loading goes, and tells of what fails.
import { h, setText } from "../dom";
import type { Message, Order, Report } from "../protocol";
import type { News, Parcel, Start, Storing } from "../workers/post";
import { anchor, isFramed, reloader, root, settings, showTrouble, warn } from "./page";

// Some browsers ask the player before they let storage persist, so it waits for work to keep.
const WORK = /^(move|answer|write|sign|rename|add-chapter|add-study|add-roster|keep|merge)$/;
const STALLED_MS = 15_000;
const TAKE_IT_AWAY = "Before you leave, hand in your work or use Export, under Progress.";
const STORAGE: Record<Storing, string> = {
  well: isFramed ? "Inside another page, some browsers forget your work when they close." : "",
  denied: `This browser does not let Lucie save anything here. ${TAKE_IT_AWAY}`,
  full: `Not saved: this device is out of space. Lucie will keep trying. ${TAKE_IT_AWAY}`,
  failing: `Not saved: the browser's storage is failing. Lucie will keep trying. ${TAKE_IT_AWAY}`,
};

const ownTab = () => isFramed && anchor("Open in a new tab", location.href, "_blank");

export class Python {
  private readonly meter = h("progress", { "aria-label": "Loading", value: 0 });
  private readonly words = h("p", { role: "status" }, "Fetching the rules and the coach…");
  /** For the page to show until the first report. */
  readonly loading = h("div", "progress", this.words, this.meter);
  private worker?: Worker;
  private hasAnswered = false;
  private hasAskedToPersist = false;
  private stall = 0;

  constructor(private heard: (report: Report) => void) {}

  start(): void {
    if (location.protocol === "file:") {
      const how = "Publish this folder, or look at it with “lucie site DIR --serve”.";
      showTrouble("This page needs a web server", [how]);
    } else if (typeof WebAssembly !== "object") {
      const how = "Update it, or allow this site in its security or lockdown settings.";
      showTrouble("Lucie cannot run in this browser", ["It has no WebAssembly.", how]);
    } else {
      try {
        this.startWorker();
      } catch (error) {
        this.fail(`${error}`, false);
      }
    }
  }

  /** Throws if Python is gone. */
  send(order: Order, data?: Uint8Array): void {
    if (!this.worker) throw new Error("Python has stopped");
    if (
      !this.hasAskedToPersist &&
      WORK.test(order.type === "send" ? `${(order.message as Message).type}` : order.type)
    ) {
      this.hasAskedToPersist = true;
      void navigator.storage?.persist?.().catch(() => false);
    }
    const parcel: Parcel = { text: JSON.stringify(order), data };
    this.worker.postMessage(parcel, data ? [data.buffer] : []);
  }

  get isRunning(): boolean {
    return Boolean(this.worker);
  }

  private startWorker(): void {
    const { app, runtime, downloads } = settings;
    const start: Start = { root, app, runtime, downloads };
    this.worker = new Worker(`${root}${app}python.js`, { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<News>) => this.take(data);
    this.worker.onerror = ({ message }) => this.fail(message ?? `${app}python.js`, !message);
    this.worker.postMessage(start);
    this.progress(0);
  }

  private take(news: News): void {
    if (typeof news === "string") {
      if (!this.hasAnswered) this.arrive();
      this.heard(JSON.parse(news));
    } else if ("progress" in news) this.progress(news.progress);
    else if ("storage" in news)
      warn(STORAGE[news.storage], /denied|well/.test(news.storage) && ownTab());
    else this.fail(news.failure, news.isDownload);
  }

  private progress(share: number): void {
    clearTimeout(this.stall);
    if (share < 1) {
      this.meter.value = share;
      setText(this.words, "Fetching the rules and the coach…");
      const say = () => setText(this.words, "Still waiting for the network…");
      this.stall = setTimeout(say, STALLED_MS);
    } else {
      this.meter.removeAttribute("value");
      setText(this.words, "Starting…");
    }
  }

  private async arrive(): Promise<void> {
    this.hasAnswered = true;
    clearTimeout(this.stall);
    if (!document.getElementById("lucie-warning")?.textContent) warn(STORAGE.well, ownTab());
    try {
      // Only now, so that what it keeps for offline use is not fetched twice at once.
      await navigator.serviceWorker.register(`${root}sw.js`);
    } catch {
      // Plain HTTP, and some private windows, have no service worker. The site works online.
    }
  }

  private fail(detail: string, isDownload: boolean): void {
    clearTimeout(this.stall);
    this.worker?.terminate();
    this.worker = undefined;
    if (this.hasAnswered) {
      warn(`Lucie has stopped (${detail}).`, reloader("Reload"));
      return;
    }
    const cause = isDownload
      ? "A part of it did not arrive. Check your connection, and try again."
      : isFramed
        ? "The page round it may not allow that. Try it in a tab of its own."
        : "Try again. If it still fails, this browser may need an update.";
    const texts = [cause, "Nothing that you have saved is lost.", h("small", {}, detail)];
    showTrouble("Lucie could not start", texts, reloader("Try again"), ownTab());
  }
}
