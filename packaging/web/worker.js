// The service worker, which answers from what page/shelf.js has stored. Every file but the page is
// in a folder named after its version, so a stored one is never out of date.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PATIENCE_MS = 4000;

/**
 * The server's page if it comes soon, and otherwise that of the last version to be stored whole.
 * @param {Request} request
 */
async function newestPage(request) {
    const stored = await caches.match(worker.registration.scope);
    const fresh = fetch(request, {cache: 'no-cache'});
    if (stored === undefined) {
        return fresh;
    }
    return Promise.race([
        fresh.then((response) => response.status < 400 ? response : stored, () => stored),
        new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored)),
    ]);
}

worker.addEventListener('install', () => worker.skipWaiting());

worker.addEventListener('fetch', (event) => {
    const request = event.request;
    const name = request.url.split('?')[0].slice(worker.registration.scope.length);
    if (name === '' || name === 'index.html') {
        event.respondWith(newestPage(request));
    } else if (name.startsWith('game-')) {
        event.respondWith(caches.match(request).then((stored) => stored ?? fetch(request)));
    }
});
