// JupyterLite's service worker, which carries the kernel's file requests, behind a rule of ours:
// a file that a rebuild may change is never taken from the HTTP cache without asking the host.

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function importScripts(url: string): void;

const NAMED_BY_ITS_CONTENTS = /\.[0-9a-f]{7,}\.js$/;

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  event.stopImmediatePropagation();
  if (NAMED_BY_ITS_CONTENTS.test(request.url)) return;
  (event as FetchEvent).respondWith(fetch(request, { cache: "no-cache" }));
});

// A page that was reloaded with Shift held starts with no worker, and asks for this one.
addEventListener("message", () => void clients.claim());

importScripts("service-worker.js");

export {};
