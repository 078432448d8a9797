// What Python sends. lucie_widget/formats/frames.py and lucie_widget/widgets/ write these.

export type Status = "playing" | "stuck" | "won" | "lost";

/** Arrows are written as moves ("5H-6H"), marks as cards. */
export interface Drawn {
  arrows: string[];
  marks: string[];
}

/** One position, ready to draw. */
export interface Frame extends Drawn {
  /** Each fan's cards, bottom first, split by spaces. */
  fans: string[];
  /** Whether an empty fan is a place that a card could go to. */
  fillable: boolean;
  /** Cards home in clubs, diamonds, hearts and spades. */
  home: number[];
  score: number;
  /** What is left in hand: "2 redeals left". */
  stock: string;
  status: Status;
  headline: string;
  /** The card that moved last. */
  moved: string;
  /** The last step in words, for screen readers. */
  said: string;
}

export interface Step {
  id: number;
  parent: number | null;
  depth: number;
  label: string;
  glyph: string;
  comment: string;
  hint: string;
  chance: number | null;
  frame?: Frame;
}

/** The whole game: each step comes after its parent, main lines first. */
export interface Sheet {
  steps: Step[];
  record: string;
  filename: string;
}

export interface RulesPage {
  name: string;
  title: string;
  paragraphs: string[];
  redeals: number;
  merci: boolean;
}

export interface Menus {
  /** The rules in play, then the six games. */
  current: RulesPage;
  games: RulesPage[];
  byteLimit: number;
}

export interface Verdict {
  grade: string;
  title: string;
  reason: string;
  fault: boolean;
  marks: string[];
}

export interface Coach {
  warn: boolean;
  dim: boolean;
  chance: string;
  best: string;
  verdict: Verdict | null;
  dead: string[];
  /** Why each known blunder is one. */
  risky: Record<string, string>;
  odds: string;
}

export interface Advice extends Drawn {
  text: string;
}

export interface Common {
  revision: number;
  /** The id of the last message that Python dealt with. */
  ack: string;
  /** Counts changes of screen, so that the page knows to build a new one. */
  screen: number;
  title: string;
  subtitle: string;
  notice: string;
  /** What Python is searching for, while the player waits. */
  working: string;
  alarm: string;
  hide: string[];
  /** The label of the button that returns to the screen before, if there is one. */
  back: string;
}

export interface Live extends Common {
  frame: Frame;
  moves: string[];
  /** Cards that one click sends home. */
  quick: string[];
  can: Partial<Record<"undo" | "redo" | "redeal" | "merci" | "finish" | "retry" | "hint", boolean>>;
  has: { redeal: boolean; merci: boolean };
  redealsLeft: number;
  /** What to ask before a redeal; empty if it can go ahead. */
  redealQuestion: string;
  advice: Advice;
}

export interface PlayView extends Live {
  mode: "play";
  step: Step;
  ownTitle: string;
  isOver: boolean;
  /** Whether the game was typed in, so that its redeals may be too. */
  realCards: boolean;
  coach: Coach | null;
}

export interface PuzzleView extends Live {
  mode: "puzzle";
  prompt: string;
  reply: string;
  outcome: "" | "right" | "wrong" | "solved" | "thinking";
  /** The label of the button that leads to another puzzle, if there is one. */
  next: string;
  choice: { themes: [string, string][]; theme: string; difficulty: number } | null;
}

export interface ReplayView extends Common {
  mode: "replay";
  /** The step shown, who chose it, and a count of such choices. */
  at: { id: number; by: string; serial: number };
  mistakes: number;
}

export type View = PlayView | PuzzleView | ReplayView;

export interface Message {
  type: string;
  [field: string]: unknown;
}

export interface Download {
  name: string;
  mime: string;
  text: string;
}

/** Where the state comes from: a notebook's kernel, or a page with none. */
export interface Host {
  view(): View;
  sheet(): Sheet;
  menus(): Menus;
  /** Throws if the kernel is known to be gone. */
  send(message: Message): void;
}
