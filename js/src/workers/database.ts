// The learner's files, in IndexedDB. Python's store answers at once, so it works on a copy, and
// runs only inside a transaction that has brought the copy up to date. Transactions take turns
// across tabs, so "write if unchanged" holds between them.
import type { Storing } from "./post";

/** Storage format 1. A row with no text marks a deletion, for other tabs to see. */
interface Row {
  name: string;
  text?: string;
  serial: number;
}

const [FORMAT, FILES, BY_SERIAL] = [1, "files", "serial"];
const OPENING_MS = 10_000;

export class Database {
  private connection?: IDBDatabase;
  private readonly files = new Map<string, string>();
  /** For each name not yet stored: what was appended to it, or null if it was rewritten. */
  private readonly unsaved = new Map<string, string | null>();
  private serial = 0;
  private state: Storing = "well";

  constructor(
    private name: string,
    private changed: (state: Storing) => void,
  ) {}

  read = (name: string) => this.files.get(name);

  names = () => [...this.files.keys()];

  write(name: string, text?: string): void {
    this.hold(name, text);
    this.unsaved.set(name, null);
  }

  append(name: string, text: string): void {
    const tail = this.unsaved.get(name);
    this.hold(name, (this.read(name) ?? "") + text);
    if (tail !== null) this.unsaved.set(name, (tail ?? "") + text);
  }

  /** Whether a write has failed, and is worth trying again. */
  get isBehind(): boolean {
    return this.unsaved.size > 0 && this.state !== "denied";
  }

  async open(): Promise<void> {
    try {
      const request = indexedDB.open(this.name, FORMAT);
      request.onupgradeneeded = () =>
        request.result
          .createObjectStore(FILES, { keyPath: "name" })
          .createIndex(BY_SERIAL, BY_SERIAL);
      const connection = await new Promise<IDBDatabase>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = reject;
        setTimeout(reject, OPENING_MS);
      });
      connection.onversionchange = () => connection.close();
      this.connection?.close();
      this.connection = connection;
    } catch {
      this.become(this.connection ? "failing" : "denied");
    }
  }

  /** Run `act` once, whatever becomes of the storage, and store what it writes. */
  async turn(act: () => void): Promise<void> {
    let hasActed = false;
    const once = () => {
      if (!hasActed) act();
      hasActed = true;
    };
    try {
      if (this.connection) await this.transact(this.connection, once);
    } catch (error) {
      const isFull = (error as DOMException | null)?.name === "QuotaExceededError";
      this.become(isFull ? "full" : "failing");
      // A browser may drop the connection of a page that has slept.
      if (!isFull) await this.open();
    }
    once();
  }

  private async transact(connection: IDBDatabase, act: () => void): Promise<void> {
    const transaction = connection.transaction(FILES, "readwrite");
    const rows = transaction.objectStore(FILES);
    const until = <T>(listen: (resolve: (value: T) => void) => void) =>
      new Promise<T>((resolve, reject) => {
        listen(resolve);
        transaction.onabort = () => reject(transaction.error);
      });
    const news = rows.index(BY_SERIAL).getAll(IDBKeyRange.lowerBound(this.serial, true));
    // A transaction stays open for what follows a request's answer, up to the next wait.
    await until((resolve) => news.addEventListener("success", resolve));
    for (const row of news.result as Row[]) this.takeIn(row);
    act();
    if (this.unsaved.size) {
      // By the clock, so that it still rises after the site's data has been cleared.
      const serial = Math.max(this.serial + 1, Date.now());
      for (const name of this.unsaved.keys()) rows.put({ name, text: this.read(name), serial });
      await until((resolve) => transaction.addEventListener("complete", resolve));
      this.serial = serial;
      this.unsaved.clear();
    }
    this.become("well");
  }

  /** Another tab's version replaces one that failed to be stored: the next autosave merges them. */
  private takeIn({ name, text, serial }: Row): void {
    const tail = this.unsaved.get(name);
    this.hold(name, tail ? (text ?? "") + tail : text);
    if (!tail) this.unsaved.delete(name);
    this.serial = Math.max(this.serial, serial);
  }

  private hold(name: string, text?: string): void {
    if (text === undefined) this.files.delete(name);
    else this.files.set(name, text);
  }

  private become(state: Storing): void {
    if (state !== this.state) this.changed(state);
    this.state = state;
  }
}
