// The browser's history follows the session, and Back, Forward and Reload lead the session.
import type { Address } from "../protocol";
import { isFramed } from "./page";

interface Entry {
  address: Address;
  before?: Address;
}

const isSame = (one?: Address, other?: Address) =>
  one?.fragment === other?.fragment &&
  one?.chapter === other?.chapter &&
  one?.depth === other?.depth;

const entry = (): Entry | null => history.state;

export class Trail {
  private here?: Address;

  constructor(private go: (address: Address) => void) {
    addEventListener("popstate", () => this.follow());
  }

  /** Take the session to the browser's address. */
  follow(): void {
    const wanted = { chapter: 0, depth: 0, ...entry()?.address, fragment: location.hash };
    if (isSame(wanted, this.here)) return;
    this.here = undefined;
    this.go(wanted);
  }

  /** The session is at `address`: by itself, or as near as it could get to where it was led. */
  keep(address: Address, isArrival: boolean): void {
    const before = this.here;
    if (!isArrival && (!before || isSame(address, before))) return;
    this.here = address;
    const url = location.pathname + location.search + address.fragment;
    // In a learning platform's frame, Back is the platform's.
    if (!before || isArrival || isFramed) history.replaceState({ ...entry(), address }, "", url);
    else if (address.depth < before.depth && isSame(entry()?.before, address)) history.back();
    else history.pushState({ address, before }, "", url);
  }
}
