// Generated from lucie_widget/app/protocol/ by `make bundle`. Do not edit.

export type Protocol =
  | PlayView
  | ShownHint
  | Shape
  | Coach
  | Verdict
  | Draft
  | GameOver
  | Frame
  | Invented
  | RulesPage
  | Mark
  | RankedMove
  | Step
  | StudyBar
  | Editing
  | ChapterTags
  | Homework
  | Tabs
  | ExerciseView
  | Choice
  | LessonLink
  | ReplayView
  | Place
  | CompareView
  | Line
  | ExplainView
  | ExplainPage
  | TodayView
  | Item
  | PracticeView
  | DrillRow
  | ProgressView
  | Figures
  | Fault
  | Share
  | Trend
  | Past
  | Go
  | Address
  | SiteStudy
  | Send
  | Teach
  | Pick
  | Settle
  | Upload
  | Press
  | Menus
  | Setting
  | Delivery
  | File
  | Page
  | Scoresheet
  | TreeView
  | Stamp
  | Settings
  | Days
  | Preview
  | Report
  | Packed
  | Shown
  | Teaching
  | View
  | Order
  | Message
  | ControlName;
export type View =
  PlayView | ExerciseView | ReplayView | CompareView | ExplainView | TodayView | PracticeView | ProgressView;
export type Order = Go | Send | Teach | Pick | Settle | Upload | Press;
export type Message =
  | {
      type: "ping";
    }
  | {
      type: "back";
    }
  | {
      type: "download";
      kind: "article.html" | "html" | "lucie" | "svg";
    }
  | {
      type: "link";
      kind: "deal" | "game";
    }
  | {
      type: "move";
      move: string;
    }
  | {
      type: "click";
      card: string;
    }
  | {
      type: "why-not";
      about: string;
    }
  | {
      type: "redeal";
      layout?: string | null;
      sure?: boolean;
    }
  | {
      type: "finish";
    }
  | {
      type: "hint";
    }
  | {
      type: "remember";
      name: "kings" | "picked";
      value: string;
    }
  | {
      type: "undo";
    }
  | {
      type: "redo";
    }
  | {
      type: "restart";
    }
  | {
      type: "goto";
      step: number;
    }
  | {
      type: "coach";
      on?: boolean | null;
      warn?: boolean | null;
      dim?: boolean | null;
    }
  | {
      type: "rank";
      on: boolean;
    }
  | {
      type: "ask-rules";
    }
  | {
      type: "show";
    }
  | {
      type: "review";
    }
  | {
      type: "practice";
    }
  | {
      type: "new";
      variant?: string;
      deal?: string | null;
      winnable?: boolean;
    }
  | {
      type: "open";
      variant?: string;
      text?: string;
      file?: string | null;
      redeals?: number | null;
      merci?: boolean | null;
      sure?: boolean;
    }
  | {
      type: "check-fans";
      text: string;
      variant?: string;
      isRedeal?: boolean;
    }
  | {
      type: "invent";
      variant: string;
      measure?: boolean;
    }
  | {
      type: "next-deal";
    }
  | {
      type: "reopen";
      game: number;
    }
  | {
      type: "write";
      step: number;
      comment?: string | null;
      hint?: string | null;
    }
  | {
      type: "title";
      title: string;
    }
  | {
      type: "glyph";
      glyph: string;
    }
  | {
      type: "draw";
      shape: "arrow" | "mark";
      value: string;
    }
  | {
      type: "promote";
    }
  | {
      type: "delete";
    }
  | {
      type: "tab";
      tab: "play" | "practice" | "progress" | "today";
    }
  | {
      type: "time";
      seconds: number;
      offset: number;
    }
  | {
      type: "browse";
      variant?: string | null;
      page?: number;
    }
  | {
      type: "begin";
      errand: "deal" | "learn" | "mistakes" | "puzzles" | "skip-learning";
    }
  | {
      type: "train";
      theme: string;
    }
  | {
      type: "lesson";
      file: string;
    }
  | {
      type: "revisit";
      past: string;
      resume?: boolean;
    }
  | {
      type: "export";
    }
  | {
      type: "merge";
      text: string;
      isFirst?: boolean;
      isLast?: boolean;
    }
  | {
      type: "retry";
    }
  | {
      type: "reveal";
    }
  | {
      type: "next";
      theme?: string | null;
      difficulty?: number | null;
    }
  | {
      type: "at";
      step: number;
      by: string;
    }
  | {
      type: "play-from";
      step: number;
      move?: string | null;
    }
  | {
      type: "learn";
    }
  | {
      type: "explain";
      step?: number | null;
    }
  | {
      type: "answer";
      answer: string;
    }
  | {
      type: "chapter";
      chapter: number;
    }
  | {
      type: "sign";
      name: string;
    }
  | {
      type: "whose";
      file?: string;
    }
  | {
      type: "hand-in";
      name?: string | null;
    }
  | {
      type: "compose";
      chapter?: number | null;
    }
  | {
      type: "add-chapter";
      title?: string;
      mode?: string;
      goal?: string;
      prompt?: string;
      allow?: string;
      replace?: boolean;
      sure?: boolean;
    }
  | {
      type: "move-chapter";
      chapter: number;
      to: number;
    }
  | {
      type: "rename";
      title: string;
      chapter?: number | null;
    }
  | {
      type: "delete-chapter";
      chapter: number;
    }
  | {
      type: "restore-chapter";
    }
  | {
      type: "save-study";
      kind: "file" | "html" | "link" | "lucie" | "worksheet";
    };
export type ControlName =
  | "annotate"
  | "coach"
  | "edit"
  | "explain"
  | "finish"
  | "hint"
  | "merci"
  | "moves"
  | "new-game"
  | "play-from-here"
  | "practice"
  | "ranking"
  | "redeal"
  | "redo"
  | "restart"
  | "reveal"
  | "review"
  | "rules"
  | "share"
  | "undo";

export interface PlayView {
  ack: string;
  advice: ShownHint;
  alarm: string;
  back: string;
  canFinish: boolean;
  canHint: boolean;
  canMerci: boolean;
  canRedeal: boolean;
  canRedo: boolean;
  canUndo: boolean;
  coach: Coach | null;
  draft: Draft | null;
  ending: GameOver | null;
  errorAt: [number, number] | null;
  fourColour: boolean;
  frame: Frame;
  hasMerci: boolean;
  hasRedeal: boolean;
  hearsCards: boolean;
  hide: (
    | "annotate"
    | "coach"
    | "edit"
    | "explain"
    | "finish"
    | "hint"
    | "merci"
    | "moves"
    | "new-game"
    | "play-from-here"
    | "practice"
    | "ranking"
    | "redeal"
    | "redo"
    | "restart"
    | "reveal"
    | "review"
    | "rules"
    | "share"
    | "undo"
  )[];
  invented: Invented | null;
  isByRules: boolean;
  isKept: boolean;
  mark: Mark | null;
  mode: "play";
  moves: string[];
  needsConfirming: boolean;
  notice: string;
  ownTitle: string;
  prompt: string;
  quick: string[];
  ranked: RankedMove[] | null;
  realCards: boolean;
  redealQuestion: string;
  redealsLeft: number;
  remembered: {
    [k: string]: string;
  };
  revision: number;
  screen: number;
  step: Step;
  study: StudyBar | null;
  subtitle: string;
  tabs: Tabs | null;
  title: string;
  typedRedeal: string;
  working: string;
}
export interface ShownHint {
  shapes: Shape[];
  text: string;
}
/**
 * A card that the coach picks out; with a `target`, an arrow from it.
 */
export interface Shape {
  card: string;
  number?: number;
  role: "better" | "culprit" | "victim" | "wait";
  target: string;
}
export interface Coach {
  best: string;
  chance: string;
  dead: string[];
  dim: boolean;
  odds: string;
  risky: {
    [k: string]: string;
  };
  verdict: Verdict | null;
  warn: boolean;
}
export interface Verdict {
  fault: boolean;
  grade: string;
  reason: string;
  shapes: Shape[];
  title: string;
}
/**
 * How fans that are being typed or laid out stand.
 */
export interface Draft {
  deck: string[];
  fanSize: number;
  fans: string[][] | null;
  isReady: boolean;
  missing: string[];
  remark: string;
}
export interface GameOver {
  best: number | null;
  remark: string;
  score: number;
  title: string;
}
/**
 * One position, ready to draw.
 */
export interface Frame {
  arrows: string[];
  deck?: number;
  fans: string[];
  fillable: boolean;
  headline: string;
  home: number[];
  marks: string[];
  moved: string;
  said: string;
  score: number;
  shapes: Shape[];
  status: "lost" | "playing" | "stuck" | "won";
  stock: string;
}
export interface Invented {
  isMeasuring: boolean;
  page: RulesPage | null;
  remark: string;
}
export interface RulesPage {
  merci: boolean;
  name: string;
  paragraphs: string[];
  redeals: number;
  settings: {
    [k: string]: string;
  };
  summary: string;
  thumb: string[];
  title: string;
}
/**
 * The attempt as it stands. `worth` is what it earns if it is solved from here.
 */
export interface Mark {
  hints: number;
  points: number;
  status: string;
  worth: number;
  wrong: number;
}
export interface RankedMove {
  grade: string;
  label: string;
  move: string;
  reason: string;
  shapes: Shape[];
  worth: string;
}
export interface Step {
  asks?: boolean;
  best?: number;
  chance: number | null;
  comment: string;
  depth: number;
  frame?: Frame;
  glyph: string;
  grade?: string;
  hint: string;
  id: number;
  isCoachLine?: boolean;
  isRedeal?: boolean;
  label: string;
  parent: number | null;
  reds: string;
}
export interface StudyBar {
  chapter: number;
  chapters: [string, string, "" | "done" | "revealed" | "started"][];
  done: number;
  editing: Editing | null;
  homework: Homework | null;
  said: string;
  title: string;
}
export interface Editing {
  canAdd: boolean;
  deleted: string;
  draft: ChapterTags;
  file: string;
  isUnsaved: boolean;
  replaces: number;
}
/**
 * The tags of the game on the table, from which the form for a chapter starts.
 */
export interface ChapterTags {
  allow: string;
  goal: string;
  mode: string;
  prompt: string;
  title: string;
}
export interface Homework {
  isAsking: boolean;
  isHandedIn: boolean;
  isKept: boolean;
  name: string;
  people: [string, string][];
}
/**
 * The page says so when its own `day` or `offset` (minutes east of UTC) is another.
 */
export interface Tabs {
  day: string;
  offset: number;
  tab: "play" | "practice" | "progress" | "today";
}
/**
 * A puzzle, a question, or a game whose key moves are to be guessed.
 */
export interface ExerciseView {
  ack: string;
  advice: ShownHint;
  alarm: string;
  back: string;
  canFinish: boolean;
  canHint: boolean;
  canMerci: boolean;
  canRedeal: boolean;
  canRetry: boolean;
  canReveal: boolean;
  choice: Choice | null;
  choices: string[];
  errorAt: [number, number] | null;
  form: "chance" | "choose" | "game" | "guess" | "move" | "point" | "read";
  fourColour: boolean;
  frame: Frame;
  given: string;
  hasMerci: boolean;
  hasRedeal: boolean;
  hearsCards: boolean;
  hide: (
    | "annotate"
    | "coach"
    | "edit"
    | "explain"
    | "finish"
    | "hint"
    | "merci"
    | "moves"
    | "new-game"
    | "play-from-here"
    | "practice"
    | "ranking"
    | "redeal"
    | "redo"
    | "restart"
    | "reveal"
    | "review"
    | "rules"
    | "share"
    | "undo"
  )[];
  isAsking: boolean;
  isKept: boolean;
  leadIn: Frame[];
  lesson: LessonLink | null;
  mark: Mark | null;
  mode: "exercise";
  moves: string[];
  needsConfirming: boolean;
  next: string;
  notice: string;
  outcome: "" | "refused" | "right" | "solved" | "thinking" | "wrong";
  place: [number, number] | null;
  playout: Frame[];
  prompt: string;
  quick: string[];
  redealQuestion: string;
  redealsLeft: number;
  remembered: {
    [k: string]: string;
  };
  reply: string;
  revision: number;
  screen: number;
  study: StudyBar | null;
  subtitle: string;
  tabs: Tabs | null;
  title: string;
  working: string;
}
export interface Choice {
  difficulty: number;
  theme: string;
  themes: [string, string][];
}
export interface LessonLink {
  file: string;
  idea: string;
  section: string;
  title: string;
  topic: string;
}
export interface ReplayView {
  ack: string;
  alarm: string;
  at: Place;
  back: string;
  errorAt: [number, number] | null;
  fourColour: boolean;
  hearsCards: boolean;
  hide: (
    | "annotate"
    | "coach"
    | "edit"
    | "explain"
    | "finish"
    | "hint"
    | "merci"
    | "moves"
    | "new-game"
    | "play-from-here"
    | "practice"
    | "ranking"
    | "redeal"
    | "redo"
    | "restart"
    | "reveal"
    | "review"
    | "rules"
    | "share"
    | "undo"
  )[];
  isKept: boolean;
  mistakes: number;
  mode: "replay";
  needsConfirming: boolean;
  notice: string;
  ranked: RankedMove[] | null;
  revision: number;
  screen: number;
  study: StudyBar | null;
  subtitle: string;
  tabs: Tabs | null;
  title: string;
  working: string;
}
/**
 * The step shown, the page that chose it, and a count of such choices.
 */
export interface Place {
  by: string;
  id: number;
  serial: number;
}
export interface CompareView {
  ack: string;
  alarm: string;
  back: string;
  errorAt: [number, number] | null;
  fourColour: boolean;
  hearsCards: boolean;
  hide: (
    | "annotate"
    | "coach"
    | "edit"
    | "explain"
    | "finish"
    | "hint"
    | "merci"
    | "moves"
    | "new-game"
    | "play-from-here"
    | "practice"
    | "ranking"
    | "redeal"
    | "redo"
    | "restart"
    | "reveal"
    | "review"
    | "rules"
    | "share"
    | "undo"
  )[];
  isKept: boolean;
  lines: Line[];
  mode: "compare";
  needsConfirming: boolean;
  notice: string;
  revision: number;
  screen: number;
  study: StudyBar | null;
  subtitle: string;
  tabs: Tabs | null;
  title: string;
  working: string;
}
export interface Line {
  steps: Step[];
  title: string;
}
export interface ExplainView {
  ack: string;
  alarm: string;
  back: string;
  errorAt: [number, number] | null;
  fourColour: boolean;
  hearsCards: boolean;
  hide: (
    | "annotate"
    | "coach"
    | "edit"
    | "explain"
    | "finish"
    | "hint"
    | "merci"
    | "moves"
    | "new-game"
    | "play-from-here"
    | "practice"
    | "ranking"
    | "redeal"
    | "redo"
    | "restart"
    | "reveal"
    | "review"
    | "rules"
    | "share"
    | "undo"
  )[];
  isKept: boolean;
  mode: "explain";
  needsConfirming: boolean;
  notice: string;
  pages: ExplainPage[];
  revision: number;
  screen: number;
  start: number;
  study: StudyBar | null;
  subtitle: string;
  tabs: Tabs | null;
  title: string;
  working: string;
}
/**
 * A beat, a link of a knot, or one move of a step, with the table before it.
 */
export interface ExplainPage {
  beat: number;
  frame: Frame;
  isKnot: boolean;
  runsOn: boolean;
  text: string;
}
export interface TodayView {
  ack: string;
  alarm: string;
  back: string;
  closing: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  date: [string, string];
  errorAt: [number, number] | null;
  fourColour: boolean;
  frame: Frame;
  hearsCards: boolean;
  hide: (
    | "annotate"
    | "coach"
    | "edit"
    | "explain"
    | "finish"
    | "hint"
    | "merci"
    | "moves"
    | "new-game"
    | "play-from-here"
    | "practice"
    | "ranking"
    | "redeal"
    | "redo"
    | "restart"
    | "reveal"
    | "review"
    | "rules"
    | "share"
    | "undo"
  )[];
  isKept: boolean;
  isNewcomer: boolean;
  items: Item[];
  mode: "today";
  needsConfirming: boolean;
  notice: string;
  question: string;
  revision: number;
  screen: number;
  streak: number;
  study: StudyBar | null;
  subtitle: string;
  tabs: Tabs | null;
  title: string;
  variant: string;
  variants: [string, string][];
  working: string;
}
export interface Item {
  action: string;
  detail: string;
  errand: "deal" | "learn" | "mistakes" | "puzzles" | "skip-learning";
  isDone: boolean;
  title: string;
}
export interface PracticeView {
  ack: string;
  alarm: string;
  back: string;
  drills: DrillRow[];
  errorAt: [number, number] | null;
  fourColour: boolean;
  hearsCards: boolean;
  hide: (
    | "annotate"
    | "coach"
    | "edit"
    | "explain"
    | "finish"
    | "hint"
    | "merci"
    | "moves"
    | "new-game"
    | "play-from-here"
    | "practice"
    | "ranking"
    | "redeal"
    | "redo"
    | "restart"
    | "reveal"
    | "review"
    | "rules"
    | "share"
    | "undo"
  )[];
  isKept: boolean;
  mode: "practice";
  needsConfirming: boolean;
  notice: string;
  revision: number;
  screen: number;
  study: StudyBar | null;
  subtitle: string;
  tabs: Tabs | null;
  title: string;
  variant: string;
  variants: [string, string][];
  working: string;
}
export interface DrillRow {
  detail: string;
  isWeakest: boolean;
  lesson: LessonLink;
  level: number;
  theme: string;
  title: string;
}
export interface ProgressView {
  ack: string;
  alarm: string;
  back: string;
  errorAt: [number, number] | null;
  figures: Figures;
  fourColour: boolean;
  games: Past[];
  hearsCards: boolean;
  hide: (
    | "annotate"
    | "coach"
    | "edit"
    | "explain"
    | "finish"
    | "hint"
    | "merci"
    | "moves"
    | "new-game"
    | "play-from-here"
    | "practice"
    | "ranking"
    | "redeal"
    | "redo"
    | "restart"
    | "reveal"
    | "review"
    | "rules"
    | "share"
    | "undo"
  )[];
  isKept: boolean;
  mode: "progress";
  needsConfirming: boolean;
  notice: string;
  page: number;
  pages: number;
  question: string;
  revision: number;
  screen: number;
  study: StudyBar | null;
  subtitle: string;
  tabs: Tabs | null;
  title: string;
  variant: string;
  variants: [string, string][];
  working: string;
}
export interface Figures {
  expected: number;
  expectedText: string;
  faults: Fault[];
  played: number;
  shares: Share[];
  streaks: string;
  trends: Trend[];
  verdict: string;
  won: number;
}
export interface Fault {
  count: number;
  drill: string;
  lesson: LessonLink;
  theme: string;
  title: string;
}
export interface Share {
  count: number;
  kind: string;
  title: string;
}
/**
 * Points in the order played. Each stands for one game, or for several where there are many.
 */
export interface Trend {
  points: number[];
  remark: string;
  title: string;
}
export interface Past {
  detail: string;
  game: string;
  kind: string;
  title: string;
}
export interface Go {
  address: Address;
  study: SiteStudy | null;
  type: "go";
}
/**
 * Where the player is: an entry in the browser's history.
 */
export interface Address {
  chapter: number;
  fragment: string;
  screens: string[];
}
export interface SiteStudy {
  stem: string;
  text: string;
}
export interface Send {
  message: unknown;
  type: "send";
}
export interface Teach {
  studies: SiteStudy[];
  type: "teach";
}
/**
 * A study by its key, or to add one by its link; a title; or a week of the term.
 */
export interface Pick {
  text: string;
  type: "choose" | "drop-week" | "new" | "paste" | "rename";
}
/**
 * Say on which row of the class list some work belongs.
 */
export interface Settle {
  player: string;
  row: number;
  type: "settle";
}
/**
 * Its bytes travel beside it. In a folder, `name` is its path, starting with that folder.
 */
export interface Upload {
  name: string;
  type: "add-roster" | "add-study" | "add-work";
}
export interface Press {
  type:
    | "clear"
    | "delete"
    | "drop-roster"
    | "edit"
    | "feedback"
    | "keep"
    | "mark"
    | "marks"
    | "roster"
    | "term"
    | "workbook";
}
export interface Menus {
  byteLimit: number;
  current: RulesPage;
  earlier: [number, string][];
  form: Setting[];
  games: RulesPage[];
  presets: RulesPage[];
}
/**
 * One house rule, in the form for them.
 */
export interface Setting {
  choices: [string, string][];
  label: string;
  name: string;
}
/**
 * A file to download. If it is a link, `text` is the fragment and `name` says what it opens.
 */
export interface Delivery {
  mime: string;
  name: string;
  text: string;
  to: string;
}
export interface File {
  mime: string;
  name: string;
  text: string;
}
/**
 * What an exported page holds.
 */
export interface Page {
  scoresheet: Scoresheet;
  subtitle: string;
  title: string;
}
/**
 * The whole game: each step comes after its parent, main lines first.
 */
export interface Scoresheet {
  filename: string;
  record: string;
  steps: Step[];
}
/**
 * `parents`, `steps`, `firsts` and `kinds` have an item for each visit, in order.
 */
export interface TreeView {
  firsts: number[];
  isCutOff: boolean;
  kinds: string;
  moves: [string, string][];
  parents: number[];
  start: Frame;
  steps: number[];
  summary: string;
}
/**
 * Sent with every message: the view that it was made on, and an `id` to be answered by.
 */
export interface Stamp {
  revision: number;
  screen: number;
  id?: string;
}
/**
 * What the builder writes into a page. Paths start at the site's root.
 */
export interface Settings {
  app: string;
  days: Days | null;
  downloads: {
    [k: string]: number;
  };
  hasCourse: boolean;
  preview: Preview | null;
  root: string;
  runtime: string;
  studies: SiteStudy[];
}
/**
 * The daily deals are in files of `perFile` days, and start again after `count`.
 */
export interface Days {
  count: number;
  first: string;
  perFile: number;
  variants: string[];
}
/**
 * A table to draw while Python loads.
 */
export interface Preview {
  frame: Frame;
  subtitle: string;
  title: string;
}
export interface Report {
  delivery?: Delivery;
  /**
   * @minItems 2
   * @maxItems 2
   */
  editing?: [string, string];
  packed?: Packed;
  refusal?: string;
  shown?: Shown;
  teaching?: Teaching;
}
export interface Packed {
  base64: string;
  name: string;
}
export interface Shown {
  address: Address;
  answersGo: boolean;
  update: unknown;
  visit: number;
}
export interface Teaching {
  about: string;
  chosen: string;
  doubts: [string, string, number][];
  files: number;
  isOwn: boolean;
  /**
   * @minItems 3
   * @maxItems 3
   */
  limits: [number, number, number];
  link: string;
  report: string;
  roster: [number, string][];
  status: string;
  studies: [string, string, string][];
  studyProblem: string;
  weeks: [string, string][];
  workProblem: string;
}
