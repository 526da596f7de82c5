// Copying and pasting. The game asks at once, but a browser gives text only as an event.
import {Mishap} from './program.js';

/** Characters. A longer text is cut, and is then still too long for the game. */
const LONGEST_TEXT = 4 * 1024 * 1024;

export class Clipboard {
    /** @type {string | null} */
    #pasted = null;
    #program;

    /** @param {import('./program.js').Program} program */
    constructor(program) {
        this.#program = program;
        document.addEventListener('paste', (event) => {
            if (!(event.target instanceof HTMLInputElement)) {
                this.#give(event.clipboardData?.getData('text') ?? '');
            }
        });
    }

    /** @param {string} text */
    #give(text) {
        this.#pasted = text.slice(0, LONGEST_TEXT);
        this.#program.call('paste');
        this.#pasted = null;
    }

    take() {
        return this.#pasted;
    }

    async ask() {
        await null; // the game is still in the middle of asking
        try {
            this.#give(await navigator.clipboard.readText());
        } catch {
            this.#program.call('report', Mishap.CLIPBOARD_REFUSED);
        }
    }

    /**
     * Unlike navigator.clipboard, this works on a school's server without HTTPS.
     * @param {string} text
     */
    copy(text) {
        const holder =
            Object.assign(document.createElement('textarea'), {value: text, readOnly: true});
        document.body.append(holder);
        holder.select();
        const copied = document.execCommand('copy');
        holder.remove();
        return copied;
    }
}
