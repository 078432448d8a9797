// The course's service worker: JupyterLite's own, which carries the kernel's file requests, behind
// a rule that nothing which a rebuild may change comes from the HTTP cache without asking the host.

declare const self: ServiceWorkerGlobalScope;

const NAMED_BY_ITS_CONTENTS = /\.[0-9a-f]{7,}\.js$/;
const WASM = "application/wasm";

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.url.endsWith(".wasm")) {
    event.stopImmediatePropagation();
    event.respondWith(fetch(request).then(asWasm));
  } else if (request.url.startsWith(self.registration.scope)) {
    event.stopImmediatePropagation();
    if (NAMED_BY_ITS_CONTENTS.test(request.url)) return;
    event.respondWith(fetch(request, { cache: "no-cache" }));
  }
});

/** An old host does not know the type, and without it Python will not start. */
function asWasm(response: Response): Response {
  if (!response.ok || response.headers.get("Content-Type") === WASM) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM } });
}

// A page that was reloaded with Shift held starts with no worker, and asks for this one.
self.addEventListener("message", () => void self.clients.claim());

importScripts("service-worker.js");

export {};
