// The service worker. A page comes from the network if it can, so that a rebuild is seen at once.
// All else is named for its contents, and comes from the cache. The course has a worker of its own.
import { cacheFamily } from "./post";

declare const self: ServiceWorkerGlobalScope;
/** The builder puts this first. Paths start at the site's root. */
declare const SITE: {
  build: string;
  pages: string[];
  files: string[];
  days: string;
  teachers: string;
};

const PATIENCE_MS = 3000;

const root = self.registration.scope;
const family = cacheFamily(root);
const cacheName = family + SITE.build;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async (path: string) => {
    const kept = await caches.match(root + path);
    await (kept ? cache.put(root + path, kept) : cache.add(root + path));
  };
  await Promise.all(SITE.files.map(keep));
  await cache.addAll(SITE.pages.map((path) => new Request(root + path, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request: Request, path: string): Promise<Response> {
  const kept = await caches.match(root + path, { cacheName });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status >= 500 ? kept : response)).catch(() => kept),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

async function file(request: Request): Promise<Response> {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) cache.put(request, response.clone()).catch(() => {});
  return response;
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(takeOver());
self.onfetch = (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const path = request.url.slice(root.length).replace(/(index\.html)?([?#].*)?$/, "");
  if (SITE.pages.includes(path)) event.respondWith(page(request, path));
  else if (SITE.files.includes(path) || path.startsWith(SITE.days) || path === SITE.teachers)
    event.respondWith(file(request));
};
