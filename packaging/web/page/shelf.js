// Fetches this version's files, and stores them for worker.js to serve offline. The page itself is
// stored last, so a version is never started offline unless all of it is there. A browser stores
// nothing without HTTPS, or when it is full, and the game then plays online only.
import {download} from './download.js';

const FOLDER = new URL('.', import.meta.url).href;
const SITE = new URL('..', import.meta.url).href;

export class Shelf {
    /** @type {Cache | null} while every file so far has been stored */
    #cache = null;
    /** @type {string[]} */
    #pageFiles = [];

    /** @param {string[]} pageFiles those that the browser fetches by itself */
    async open(pageFiles) {
        this.#pageFiles = pageFiles;
        this.#cache = await window.caches?.open(FOLDER).catch(() => null) ?? null;
    }

    /**
     * The size tells a file from a broken download, or from a network's sign-in page.
     * @param {string} name
     * @param {number} size
     * @param {(share: number) => void} [showProgress]
     */
    async fetch(name, size, showProgress) {
        const bytes = await download(FOLDER + name, (filled) => showProgress?.(filled / size));
        if (bytes.length !== size) {
            throw new Error(`${name} did not come whole.`);
        }
        await this.#store(FOLDER + name, bytes).catch(() => this.#cache = null);
        return bytes;
    }

    /**
     * @param {string} address
     * @param {Uint8Array} bytes
     */
    async #store(address, bytes) {
        if (await this.#cache?.match(address) === undefined) {
            await this.#cache?.put(address, new Response(bytes));
        }
    }

    /** Call it once every file has been fetched. */
    finish() {
        this.#storePage().catch(console.warn);
    }

    async #storePage() {
        const cache = this.#cache;
        if (cache === null) {
            return;
        }
        await navigator.serviceWorker.register(`${SITE}worker.js`);
        if (await cache.match(SITE) === undefined) {
            await cache.addAll(this.#pageFiles.map((name) => FOLDER + name));
            const page = await (await fetch(location.pathname)).text();
            // The server may have moved on to the next version meanwhile.
            if (!page.includes(FOLDER.slice(SITE.length))) {
                return;
            }
            await cache.put(SITE, new Response(page, {headers: {'Content-Type': 'text/html'}}));
        }
        // They are listed oldest first. A later one is an update that is on its way.
        const versions = (await caches.keys()).filter((name) => name.startsWith(`${SITE}game-`));
        for (const older of versions.slice(0, Math.max(versions.indexOf(FOLDER), 0))) {
            await caches.delete(older);
        }
    }
}
