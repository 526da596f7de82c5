// Downloads the game: first one pack with the program and its words, then the pictures that the
// title asks for, and then everything else, with whatever the game asks for in front.
import {download} from './download.js';
import {Shelf} from './shelf.js';

/**
 * contents.json, which scripts/web/make_page.py writes. Each entry is a name and a size.
 * @typedef {[string, number]} Entry
 * @typedef {{pack: Entry, first: Entry[], later: Entry[], page: string[]}} Contents
 * @typedef {import('./emscripten.js').FileSystem} FileSystem
 */

const AT_ONCE = 4;
const RETRY_MS = 3000;
const PACK_SHARE = 0.8; // of the loading bar

/** @param {string} name */
function isPicture(name) {
    return !name.endsWith('.ogg');
}

export class Assets {
    #shelf = new Shelf();
    /** @type {Map<string, number>} The sizes of the files that have not come. */
    #missing = new Map();
    /** @type {Set<string>} */
    #wanted = new Set();
    /** @type {Set<string>} */
    #underWay = new Set();
    /** @type {Set<string>} Those that have failed once. They are tried again and again. */
    #failed = new Set();
    #wasLetDown = false;
    #wantsAll = false;
    /** @type {FileSystem | null} */
    #system = null;
    /** @type {(share: number) => void} */
    #showProgress = () => {};

    /** @param {(share: number) => void} showProgress */
    async fetchFirst(showProgress) {
        const list = await download(new URL('contents.json', import.meta.url).href);
        /** @type {Contents} */
        const contents = JSON.parse(new TextDecoder().decode(list));
        this.#missing = new Map(contents.later);
        this.#showProgress = showProgress;
        await this.#shelf.open(contents.page);
        const packed =
            await this.#shelf.fetch(...contents.pack, (share) => showProgress(PACK_SHARE * share));
        const pack = await new Response(
                         new Response(packed).body?.pipeThrough(new DecompressionStream('gzip')))
                         .arrayBuffer();
        let end = 0;
        const [script, binary, ...files] = contents.first.map(
            ([name, size]) => ({name, bytes: new Uint8Array(pack.slice(end, end += size))}));
        return {program: {script: script.bytes, binary: binary.bytes}, files};
    }

    /**
     * @param {FileSystem} system
     * @param {{name: string, bytes: Uint8Array}[]} files
     */
    install(system, files) {
        this.#system = system;
        for (const {name, bytes} of files) {
            this.#write(name, bytes);
            if (name.endsWith('Nunito-Bold.ttf')) {
                document.fonts.add(new FontFace('Nunito', bytes, {weight: 'bold'}));
            }
        }
    }

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    #write(name, bytes) {
        this.#system?.mkdirTree(`/${name.slice(0, name.lastIndexOf('/'))}`);
        this.#system?.writeFile(`/${name}`, bytes, {canOwn: true});
    }

    /** @param {string} path */
    has(path) {
        const name = path.slice(path.indexOf('assets/'));
        if (this.#missing.has(name) && !this.#wanted.has(name)) {
            this.#wanted.add(name);
            this.#fetchMore();
        }
        this.#wasLetDown ||= this.#failed.has(name) && isPicture(name);
        return !this.#missing.has(name);
    }

    /** Whether the game has asked, since the last call, for a picture that is failing to come. */
    takeLetDown() {
        const wasLetDown = this.#wasLetDown;
        this.#wasLetDown = false;
        return wasLetDown;
    }

    fetchTheRest() {
        if (!this.#wantsAll) {
            this.#wantsAll = true;
            this.#fetchMore();
        }
    }

    /** Nothing waits for a sound, so those wait for the pictures that are wanted. */
    #queue() {
        const wanted = [...this.#wanted].filter((name) => this.#missing.has(name));
        const pictures = wanted.filter(isPicture);
        const queue = this.#wantsAll ? [...pictures, ...wanted, ...this.#missing.keys()] : pictures;
        return queue.filter((name) => !this.#underWay.has(name));
    }

    #fetchMore() {
        while (this.#underWay.size < AT_ONCE && this.#queue().length > 0) {
            this.#fetch(this.#queue()[0]);
        }
        if (this.#wantsAll && this.#missing.size === 0) {
            this.#shelf.finish();
        }
    }

    /** @param {string} name */
    async #fetch(name) {
        this.#underWay.add(name);
        try {
            this.#write(name, await this.#shelf.fetch(name, this.#missing.get(name) ?? 0));
            this.#missing.delete(name);
            this.#failed.delete(name);
            const come = [...this.#wanted].filter((each) => !this.#missing.has(each)).length;
            this.#showProgress(PACK_SHARE + (1 - PACK_SHARE) * come / (this.#wanted.size + 1));
        } catch {
            this.#failed.add(name);
            await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
        this.#underWay.delete(name);
        this.#fetchMore();
    }
}
