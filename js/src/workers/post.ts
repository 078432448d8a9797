// What passes between a page and its worker, besides what Python says.

export interface Start {
  /** The site's root, in full. */
  root: string;
  app: string;
  runtime: string;
  downloads: Record<string, number>;
}

/** An `Order`, as JSON. */
export interface Parcel {
  text: string;
  data?: Uint8Array;
}

/** A string is Python's `Report`, as JSON. */
export type News =
  string | { progress: number } | { failure: string; isDownload: boolean } | { storage: Storing };

export type Storing = "well" | "denied" | "full" | "failing";

/** How the names of a site's caches begin. A new service worker deletes all but its own. */
export const cacheFamily = (root: string) => `lucie ${root} `;
