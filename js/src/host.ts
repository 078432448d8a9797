// Where the state comes from: a notebook's kernel, a worker, or a page with neither.
import type { Menus, Message, Scoresheet, Stamp, View } from "./protocol";

export type Trouble = "busy" | "silent" | "gone";

export interface Host {
  /** What to say, in the host's own terms, before the first view and when no answer comes. */
  words: Record<Trouble | "loading", string>;
  /** The address of the Lucie site that the page is part of, if it is. */
  site?: string;
  /** The address of a lesson, where the course is at hand. */
  lesson?: (file: string) => string;
  /** The pixels of height that a board may fill and still be seen whole. */
  height(root: HTMLElement): number;
  /** False until Python has sent its first view. */
  isReady(): boolean;
  view(): View;
  scoresheet(): Scoresheet;
  menus(): Menus;
  /** Throws if Python is known to be gone. */
  send(message: Message & Stamp): void;
}
