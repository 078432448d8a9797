// The line to Python: numbers each message, and notices when no answer comes.
import { uniqueId } from "./dom";
import type { Host, Trouble } from "./host";
import type { Message, View } from "./protocol";

/** A message that was made on an earlier view names that view's revision. */
export type Request = Message & { revision?: number };

const BUSY_AFTER_MS = 700;
const SILENT_AFTER_MS = 6000;

interface Waiting {
  id: string;
  answered?: (answer: View) => void;
}

export class Link {
  readonly name = uniqueId();
  health: Trouble | "well" = "well";
  /** The move that the page has shown ahead of Python's answer. */
  hopedMove = "";
  private sent = 0;
  private waiting: Waiting[] = [];
  private deferred: (() => void)[] = [];
  private timers: number[] = [];

  constructor(
    private host: Host,
    private changed: () => void,
  ) {}

  get isWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** Send a message and watch for its answer. Till then there is nothing new to draw. */
  ask(message: Request, answered?: (answer: View) => void): void {
    const id = `${this.name}:${++this.sent}`;
    if (this.tell(message, id)) {
      if (!this.waiting.length) this.startTimers();
      this.waiting.push({ id, answered });
    } else {
      this.stopTimers();
      [this.health, this.hopedMove, this.waiting, this.deferred] = ["gone", "", [], []];
      this.changed();
    }
  }

  /** Send a move, which is shown ahead of its answer while the line is well. */
  hope(message: Request & { move: string }): void {
    this.ask(message);
    if (this.health === "well") this.hopedMove = message.move;
  }

  /** Send a message whose loss would not matter. */
  tell(message: Request, id?: string): boolean {
    try {
      const { revision, screen } = this.host.view();
      this.host.send({ revision, screen, ...message, ...(id && { id }) });
      return true;
    } catch {
      return false;
    }
  }

  /** Act on the next position if one is on its way, so that no click is lost, however slow. */
  whenSettled(act: () => void): void {
    if (this.waiting.length) this.deferred.push(act);
    else act();
    // An answer may have been lost, or the line cut. Asking again finds out.
    if (this.health === "silent") this.ask({ type: "ping" });
  }

  /** Take in a new view from Python. */
  receive(): void {
    const view = this.host.view();
    const answered = this.waiting.splice(
      0,
      this.waiting.findIndex(({ id }) => id === view.ack) + 1,
    );
    if (answered.length || !this.waiting.length) {
      this.health = "well";
      this.hopedMove = "";
      this.stopTimers();
      if (this.waiting.length) this.startTimers();
    }
    this.changed();
    for (const { answered: then } of answered) then?.(view);
    while (!this.waiting.length && this.deferred.length) this.deferred.shift()?.();
  }

  stopTimers(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }

  private startTimers(): void {
    const after = (delay: number, health: Trouble) =>
      setTimeout(() => {
        this.health = health;
        this.hopedMove = "";
        this.changed();
      }, delay);
    this.timers = [after(BUSY_AFTER_MS, "busy"), after(SILENT_AFTER_MS, "silent")];
  }
}
