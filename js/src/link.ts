// The line to Python: numbers each message, and notices when no answer comes.
import { uniqueId } from "./dom";
import type { Host, Message } from "./types";

export type Health = "well" | "busy" | "silent" | "gone";

const BUSY_AFTER_MS = 700;
const SILENT_AFTER_MS = 6000;

interface Waiting {
  id: string;
  answered?: (notice: string) => void;
}

export class Link {
  readonly name = uniqueId();
  health: Health = "well";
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

  /** Send a message and watch for its answer. */
  ask(message: Message, answered?: (notice: string) => void, hopedMove = ""): void {
    const id = `${this.name}:${++this.sent}`;
    if (this.tell({ ...message, id })) {
      if (!this.waiting.length) this.startTimers();
      this.waiting.push({ id, answered });
      if (this.health === "well") this.hopedMove = hopedMove;
    } else this.fail("gone");
    this.changed();
  }

  /** Send a message whose loss would not matter. */
  tell(message: Message): boolean {
    try {
      const { revision, screen } = this.host.view();
      this.host.send({ revision, screen, ...message });
      return true;
    } catch {
      return false;
    }
  }

  /** Act on the next position if one is on its way, so that a quick player loses no click. */
  whenSettled(act: () => void): void {
    if (this.waiting.length && this.health === "well") this.deferred.push(act);
    else act();
  }

  /** Take in a new view from Python. */
  receive(): void {
    const { ack, notice } = this.host.view();
    const answered = this.waiting.splice(0, this.waiting.findIndex(({ id }) => id === ack) + 1);
    if (answered.length || !this.waiting.length) {
      this.health = "well";
      this.hopedMove = "";
      this.stopTimers();
      if (this.waiting.length) this.startTimers();
    }
    this.changed();
    for (const { answered: then } of answered) then?.(notice);
    while (!this.waiting.length && this.deferred.length) this.deferred.shift()?.();
  }

  stopTimers(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }

  private startTimers(): void {
    const after = (delay: number, health: Health) =>
      setTimeout(() => {
        this.fail(health);
        this.changed();
      }, delay);
    this.timers = [after(BUSY_AFTER_MS, "busy"), after(SILENT_AFTER_MS, "silent")];
  }

  private fail(health: Health): void {
    if (health === "gone") this.stopTimers();
    this.health = health;
    this.hopedMove = "";
    this.deferred = [];
  }
}
