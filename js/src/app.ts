// The root of a board: it holds one screen, keeps keys to itself, and tells of trouble.
import { Dialogs } from "./dialogs/dialogs";
import { button, download, fill, focused, h, setText } from "./dom";
import type { Host } from "./host";
import { Link, type Request } from "./link";
import type { ControlName, View } from "./protocol";
import { followTheme } from "./theme";

export interface Screen {
  element: HTMLElement;
  update(): void;
  /** Act on a key, and say whether it meant anything. */
  key(key: string): boolean;
  destroy(): void;
}

export class App {
  readonly root = h("div", { class: "lucie", tabindex: -1 });
  readonly link: Link;
  readonly dialogs: Dialogs;
  private screen?: Screen;
  private screenNumber = -1;
  private readonly body = h("div", "body");
  private readonly voice = h("div", { class: "lucie-unseen", role: "status" });
  private readonly trouble = h("span", { role: "alert" });
  private readonly rescue = button("Download the game", () => this.downloadRecord());
  private readonly alarm = h("div", "alarm", this.trouble, this.rescue);
  private readonly stopTheme = followTheme(this.root);

  constructor(
    readonly host: Host,
    private build: (app: App, mode: View["mode"]) => Screen,
  ) {
    this.link = new Link(host, () => this.redraw());
    this.dialogs = new Dialogs(this.root, this.body);
    this.root.append(this.body, this.alarm, this.voice);
    this.root.onkeydown = (event) => this.containKey(event);
  }

  destroy(): void {
    this.screen?.destroy();
    this.stopTheme();
    this.link.stopTimers();
  }

  redraw(): void {
    if (!this.host.isReady()) {
      fill(this.body, h("p", "loading", this.host.words.loading));
      return;
    }
    const view = this.host.view();
    const hadFocus = this.root.contains(focused(this.root));
    if (view.screen !== this.screenNumber) {
      this.screenNumber = view.screen;
      this.dialogs.close();
      this.screen?.destroy();
      this.screen = this.build(this, view.mode);
      fill(this.body, this.screen.element);
    }
    this.screen?.update();
    const trouble = this.link.health === "well" ? view.alarm : this.host.words[this.link.health];
    setText(this.trouble, trouble);
    this.alarm.hidden = !trouble;
    this.rescue.hidden = this.link.health === "busy" || !this.host.sheet().record;
    // If the focus fell out of the board, the next key would be a notebook command.
    const holder = focused(this.root) as HTMLElement | null;
    if (hadFocus && !(this.root.contains(holder) && holder?.offsetParent)) {
      this.root.focus({ preventScroll: true });
    }
  }

  /** Send a message once earlier ones are answered. */
  ask(message: Request): void {
    this.link.whenSettled(() => this.link.ask(message));
  }

  announce(...parts: string[]): void {
    setText(this.voice, parts.filter(Boolean).join(" "));
  }

  shows(control: ControlName): boolean {
    return !this.host.view().hide.includes(control);
  }

  /** The record as the page last heard it, which needs no kernel. */
  downloadRecord(): void {
    const { filename, record } = this.host.sheet();
    download({ name: filename, mime: "text/plain", text: record });
  }

  private containKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const hasCommand = event.ctrlKey || event.metaKey;
    const runsCell = key === "Enter" && (event.shiftKey || hasCommand);
    if (runsCell || (hasCommand && key === "s")) return;
    event.stopPropagation();
    if (event.defaultPrevented || event.altKey) return;
    if (key === "Escape" && this.dialogs.isOpen) {
      this.dialogs.close();
      return;
    }
    const isField = (target as Element).matches("textarea, select, input:not([type=checkbox])");
    if (isField || this.dialogs.isOpen) return;
    const name = key.length === 1 ? key.toLowerCase() : key;
    const meant = hasCommand ? { z: event.shiftKey ? "y" : "z", y: "y" }[name] : name;
    if (meant && this.screen?.key(meant)) event.preventDefault();
  }
}
