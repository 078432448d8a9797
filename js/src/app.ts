// The root of a board: it holds one screen, keeps keys to itself, and tells of trouble.
import { Dialogs } from "./dialogs/dialogs";
import { button, download, fill, focused, h, hide, isShown, setText } from "./dom";
import type { Host } from "./host";
import { Link, type Request } from "./link";
import type { ControlName, View } from "./protocol";
import { followTheme } from "./theme";

/** What a study's band takes from the room, in pixels. */
export const BAND_HEIGHT = 40;

export interface Screen {
  element: HTMLElement;
  update(): void;
  /** Act on a key, and say whether it meant anything. `isHeld` if it is repeating. */
  key(key: string, isHeld: boolean): boolean;
  destroy?(): void;
}

/** What the Trainer's tabs take from the room, in pixels. */
export const TABS_HEIGHT = 36;

export class App {
  readonly root = h("div", { class: "lucie", tabindex: -1 });
  readonly link: Link;
  readonly dialogs: Dialogs;
  /** The pixels that the screen may fill. */
  room = { width: 0, height: 0 };
  private screen?: Screen;
  private screenNumber = -1;
  private dismissed = "";
  private readonly body = h("div", "body");
  private readonly trouble = h("span", { role: "alert" });
  private readonly rescue = button("Download the game", () => this.downloadRecord(), "is-small");
  /** For the screen to place beside its own words. */
  readonly alarm = h("div", "alarm", this.trouble, this.rescue);
  private readonly stopTheme = followTheme(this.root);
  // It has no height, so a refit cannot set it off again, and happens before the next paint.
  private readonly ruler = h("div", "ruler");
  private readonly resizer = new ResizeObserver(() => this.refit());

  constructor(
    readonly host: Host,
    private build: (app: App, mode: View["mode"]) => Screen,
  ) {
    this.link = new Link(host, () => this.redraw());
    this.dialogs = new Dialogs(this.root, this.body, () => this.dismissNotice());
    this.root.append(this.body, this.ruler);
    this.root.onkeydown = (event) => this.containKey(event);
    this.resizer.observe(this.ruler);
    addEventListener("resize", this.refit);
    addEventListener("beforeunload", this.warnOfLoss);
  }

  destroy(): void {
    this.screen?.destroy?.();
    this.stopTheme();
    this.link.stopTimers();
    this.resizer.disconnect();
    removeEventListener("resize", this.refit);
    removeEventListener("beforeunload", this.warnOfLoss);
  }

  redraw(): void {
    if (!this.host.isReady()) {
      fill(this.body, h("p", "loading", this.host.words.loading));
      return;
    }
    const view = this.host.view();
    const before = this.root.contains(focused(this.root)) ? focused(this.root) : null;
    this.room = this.measure();
    this.root.classList.toggle("has-four-colours", view.fourColour);
    if (view.screen !== this.screenNumber) {
      this.screenNumber = view.screen;
      this.dialogs.remove();
      this.screen?.destroy?.();
      this.screen = this.build(this, view.mode);
      fill(this.body, this.screen.element);
    }
    const trouble = this.link.health === "well" ? view.alarm : this.host.words[this.link.health];
    const isNew = trouble && trouble !== this.trouble.textContent;
    setText(this.trouble, trouble);
    hide(this.alarm, !trouble);
    hide(this.rescue, this.link.health === "busy" || !this.host.scoresheet().record);
    this.screen?.update();
    this.dialogs.onView?.(view);
    if (before) this.keepFocus(before);
    if (before && isNew) this.alarm.scrollIntoView({ block: "nearest" });
  }

  /** Python's answer to the last message, until the player turns to something else. */
  get notice(): string {
    const { ack, notice, study } = this.host.view();
    const text = notice || study?.said || "";
    return ack + text === this.dismissed ? "" : text;
  }

  dismissNotice(): void {
    const { ack, notice, study } = this.host.view();
    this.dismissed = ack + (notice || study?.said || "");
    this.redraw();
  }

  /** Send a message once earlier ones are answered. */
  ask(message: Request): void {
    this.link.whenSettled(() => this.link.ask(message));
  }

  shows(control: ControlName): boolean {
    return !this.host.view().hide.includes(control);
  }

  /** The record as the page last heard it, which needs no kernel. */
  downloadRecord(): void {
    const { filename, record } = this.host.scoresheet();
    download({ name: filename, mime: "text/plain", text: record });
  }

  /** The browser asks before a page goes with something that is not yet kept. */
  private warnOfLoss = (event: Event): void => {
    const isUnsaved = this.link.isWaiting || this.dialogs.hasTyping || !this.alarm.hidden;
    if (isUnsaved && this.link.health !== "gone" && this.root.isConnected) event.preventDefault();
  };

  private measure() {
    // A phone's keyboard takes half of the window, and gives it back.
    const isTyping = this.room.height && focused(this.root)?.matches("textarea, input:not([type])");
    const { study, tabs } = this.host.view();
    const taken = (study ? BAND_HEIGHT : 0) + (tabs ? TABS_HEIGHT : 0);
    const height = isTyping ? this.room.height : this.host.height(this.root) - taken;
    return { width: this.root.clientWidth, height };
  }

  private refit = (): void => {
    const { width, height } = this.measure();
    if (width && (width !== this.room.width || height !== this.room.height)) this.redraw();
  };

  /** If the focus fell out of the board, the next key would be a notebook command. */
  private keepFocus(before: Element): void {
    const holder = focused(this.root);
    if (this.root.contains(holder) && isShown(holder)) return;
    const name = before.getAttribute("aria-label");
    const twins = [...this.root.querySelectorAll<HTMLElement>("select, .lucie-button")];
    const twin = twins.find(
      (one) => name && one.getAttribute("aria-label") === name && isShown(one),
    );
    (twin ?? this.root).focus({ preventScroll: true });
  }

  private containKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const hasCommand = event.ctrlKey || event.metaKey;
    const runsCell = key === "Enter" && (event.shiftKey || hasCommand);
    if (runsCell || (hasCommand && key === "s")) return;
    event.stopPropagation();
    if (event.defaultPrevented || event.altKey) return;
    if (this.dialogs.isOpen) {
      this.dialogs.key(event);
      return;
    }
    const field = "textarea, select, input:not([type=checkbox], [type=range])";
    if ((target as Element).matches(field)) return;
    const name = key.length === 1 ? key.toLowerCase() : key;
    const meant = hasCommand ? { z: event.shiftKey ? "y" : "z", y: "y" }[name] : name;
    if (meant && this.screen?.key(meant, event.repeat)) event.preventDefault();
  }
}
