// Runs through a line's frames: slowly enough to follow a build, quickly while cards go home.
import type { Frame } from "../protocol";

const BUILD_MS = 620;
const HOME_MS = 110;

export class Reel {
  /** The frame to draw, once the reel has begun. */
  frame?: Frame;
  private timer = 0;

  constructor(private redraw: () => void) {}

  /** Begin after `wait` milliseconds. The last frame stays, and `then` is called. */
  run(frames: Frame[], wait: number, then?: () => void): void {
    const show = (index: number) => {
      const frame = frames[index];
      if (!frame) return then?.();
      const hasGoneHome = !frame.fans.some((fan) => fan.includes(frame.moved));
      this.frame = frame;
      this.timer = setTimeout(() => show(index + 1), hasGoneHome ? HOME_MS : BUILD_MS);
      this.redraw();
    };
    this.stop();
    this.timer = setTimeout(() => show(0), wait);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.frame = undefined;
  }
}
