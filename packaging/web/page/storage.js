// Keeps the data folder, which is in memory, in the browser's database: a record for each file.
// Emscripten's own IDBFS will not do, since it takes a failed read or a full disk for success.
import {showCurtain} from './curtain.js';
import {DATA_FOLDER, Mishap} from './program.js';

/** @typedef {import('./emscripten.js').FileSystem} FileSystem */

const DATABASE = 'cancelling-cancer';
const STORE = 'files';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * Raising a database's version asks every other tab to let go of it, and waits until they have.
 * So one tab plays at a time, with or without HTTPS.
 * @returns {Promise<IDBDatabase>}
 */
async function takeDatabase() {
    const asFound = await outcome(indexedDB.open(DATABASE));
    asFound.close();
    const request = indexedDB.open(DATABASE, asFound.version + 1);
    let isRaised = false;
    request.onblocked = () => showCurtain('blocked');
    request.onupgradeneeded = () => {
        isRaised = true;
        if (!request.result.objectStoreNames.contains(STORE)) {
            request.result.createObjectStore(STORE);
        }
    };
    const database = await outcome(request);
    if (isRaised) {
        return database;
    }
    database.close(); // another tab raised it at the same moment
    return takeDatabase();
}

/**
 * Each file's number, which is new whenever the game replaces it.
 * @param {FileSystem} system
 * @param {string} folder
 * @returns {[string, number][]}
 */
function filesIn(system, folder) {
    return system.readdir(folder)
        .filter((name) => name !== '.' && name !== '..')
        .flatMap((name) => {
            const path = `${folder}/${name}`;
            const {ino, mode} = system.stat(path);
            return system.isDir(mode) ? filesIn(system, path) : [[path, ino]];
        });
}

export class Storage {
    /** @type {{database: IDBDatabase, system: FileSystem} | null} unless it was read whole */
    #link = null;
    /** @type {Map<string, number>} */
    #seen = new Map();
    /** @type {Set<string>} Changed or removed, and not yet known to be stored. */
    #unstored = new Set();
    /** @type {IDBTransaction | null} */
    #latest = null;
    #isFailing = false;
    #program;

    /** @param {import('./program.js').Program} program */
    constructor(program) {
        this.#program = program;
    }

    /** @param {FileSystem} system */
    async open(system) {
        system.mkdirTree(DATA_FOLDER);
        try {
            const database = await takeDatabase();
            const store = database.transaction(STORE).objectStore(STORE);
            const [paths, contents] =
                await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
            paths.map(String).forEach((path, i) => {
                system.mkdirTree(path.slice(0, path.lastIndexOf('/')));
                system.writeFile(path, contents[i], {canOwn: true});
            });
            this.#seen = new Map(filesIn(system, DATA_FOLDER));
            this.#link = {database, system};
            database.onversionchange = () => this.#giveWay(database);
        } catch (error) {
            console.warn(error);
        }
    }

    /**
     * Not while there is progress that only this tab has. The other tab then says that it waits.
     * @param {IDBDatabase} database
     */
    #giveWay(database) {
        if (!this.#isFailing || !this.#program.isRunning()) {
            this.#program.close('moved');
            database.close();
        }
    }

    reportRefusal() {
        if (this.#link === null) {
            this.#program.call('report', Mishap.STORAGE_REFUSED);
        }
    }

    /** In one transaction, so that what is stored is always the folder as it was at some moment. */
    keep() {
        if (this.#link === null) {
            return;
        }
        const {database, system} = this.#link;
        const present = new Map(filesIn(system, DATA_FOLDER));
        for (const path of [...present.keys(), ...this.#seen.keys()]) {
            if (present.get(path) !== this.#seen.get(path)) {
                this.#unstored.add(path);
            }
        }
        this.#seen = present;
        this.#store(database, system).catch((error) => {
            this.#isFailing = true;
            const isFull = error?.name === 'QuotaExceededError';
            this.#program.call('report', isFull ? Mishap.STORAGE_FULL : Mishap.STORAGE_REFUSED);
        });
    }

    /**
     * It is all handed over before the first wait, since the page may be closing.
     * @param {IDBDatabase} database
     * @param {FileSystem} system
     */
    async #store(database, system) {
        const transaction = this.#latest =
            database.transaction(STORE, 'readwrite', {durability: 'strict'});
        const store = transaction.objectStore(STORE);
        for (const path of this.#unstored) {
            this.#seen.has(path) ? store.put(system.readFile(path), path) : store.delete(path);
        }
        transaction.commit();
        await new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
        });
        if (transaction === this.#latest) {
            this.#unstored.clear();
            this.#isFailing = false;
        }
    }
}
