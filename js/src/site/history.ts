// The browser's history follows the session, and Back, Forward and Reload lead the session.
import type { Address } from "../protocol";
import { isFramed } from "./page";

interface Entry {
  address: Address;
  before?: Address;
}

// Safari refuses a page that changes its history at every step of a replay.
const STEP_PAUSE_MS = 350;

const isSame = (one?: Address, other?: Address) =>
  one?.fragment === other?.fragment &&
  one?.chapter === other?.chapter &&
  one?.screens?.length === other?.screens?.length;

const entry = (): Entry | null => history.state;

export class Trail {
  private here?: Address;
  private pause = 0;

  constructor(private go: (address: Address) => void) {
    addEventListener("popstate", () => this.follow());
  }

  /** Take the session to the browser's address. */
  follow(): void {
    clearTimeout(this.pause);
    const wanted = { chapter: 0, screens: [], ...entry()?.address, fragment: location.hash };
    if (isSame(wanted, this.here)) return;
    this.here = undefined;
    this.go(wanted);
  }

  /** The session is at `address`: by itself, or as near as it could get to where it was led. */
  keep(address: Address, answersGo: boolean): void {
    const before = this.here;
    if (!answersGo && (!before || JSON.stringify(address) === JSON.stringify(before))) return;
    this.here = address;
    const url = location.pathname + location.search + address.fragment;
    // In a learning platform's frame, Back is the platform's.
    const replace = () => history.replaceState({ ...entry(), address }, "", url);
    const isStep =
      /^(replay|explain)/.test(address.screens.at(-1) ?? "") && isSame(address, before);
    const isBack = before && address.screens.length < before.screens.length;
    clearTimeout(this.pause);
    if (isStep) this.pause = setTimeout(replace, STEP_PAUSE_MS);
    else if (!before || answersGo || isFramed || isSame(address, before)) replace();
    else if (isBack && isSame(entry()?.before, address)) history.back();
    else history.pushState({ address, before }, "", url);
  }
}
