// The C program, and calls to the functions of include/app/web_driver.h.
import {part, showCurtain} from './curtain.js';

export const DATA_FOLDER = '/data';

const Sight = {
    ENDED: 0,
    WAITING: 1,
    SHOWN: 2
};
export const Mishap = {
    STORAGE_REFUSED: 0,
    STORAGE_FULL: 1,
    CLIPBOARD_REFUSED: 2
};

export class Program {
    /** The App's address while it runs. */
    app = 0;
    /** @type {import('./emscripten.js').Runtime | null} */
    runtime = null;
    /** @type {string[]} Standard output, for a script to take. */
    output = [];
    #lastError = '';
    #milliseconds = 0;
    /** @type {AudioContext | undefined} */
    #sound;

    /**
     * @param {{script: Uint8Array, binary: Uint8Array}} code as Emscripten's linker wrote it
     * @param {object} page what imports.js calls
     * @param {HTMLCanvasElement} canvas
     * @param {AudioContext | undefined} audioContext
     */
    async load(code, page, canvas, audioContext) {
        this.#sound = audioContext;
        const script = URL.createObjectURL(new Blob([code.script], {type: 'text/javascript'}));
        /** @type {import('./emscripten.js')} */
        const {default: load} = await import(script);
        this.runtime = await load({
            wasmBinary: code.binary,
            locateFile: String, // or it would look for the binary beside a script that is nowhere
            page,
            canvas,
            SDL2: {audioContext},
            preRun: (/** @type {{ENV: Record<string, unknown>}} */ module) => {
                module.ENV.LANGUAGE = document.documentElement.dataset.wishes;
            },
            print: (/** @type {string} */ line) => this.output.push(line),
            printErr: (/** @type {string} */ line) => console.warn(this.#lastError = line),
        });
        return this.runtime;
    }

    isRunning() {
        return this.app !== 0;
    }

    /**
     * Does nothing before the start or after the end.
     * @param {string} name without "driver_"
     * @param {...(string|number|boolean)} values
     */
    call(name, ...values) {
        if (this.runtime === null || !this.isRunning()) {
            return 0;
        }
        const all = [this.app, ...values];
        try {
            return this.runtime.ccall(`driver_${name}`, 'number', all.map((v) => typeof v), all);
        } catch (error) {
            this.crash(error);
            return 0;
        }
    }

    /**
     * Returns whether the game waits for pictures.
     * @param {number} milliseconds
     */
    frame(milliseconds) {
        this.#milliseconds = Math.max(this.#milliseconds, milliseconds);
        const sight = this.call('frame', this.#milliseconds);
        if (sight === Sight.ENDED) {
            this.close('stopped');
        }
        return sight === Sight.WAITING;
    }

    /**
     * Saves first.
     * @param {import('./curtain.js').Message} message
     */
    close(message) {
        if (this.isRunning()) {
            this.call('close');
            this.stop(message);
        }
    }

    /** @param {import('./curtain.js').Message} message */
    stop(message) {
        this.app = 0;
        this.#sound?.close().catch(() => {}); // SDL may have closed it
        part('cause').textContent = this.#lastError;
        showCurtain(message);
    }

    /** @param {unknown} error */
    crash(error) {
        console.error(error);
        this.#lastError = `${this.#lastError} ${error}`;
        this.stop('stopped');
    }
}
