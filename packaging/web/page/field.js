// The browser's own text field, laid over the game's. It brings the keyboard on the screen, input
// methods and pasting. The game is sent all its text after each change, and has the last word.
import {part} from './curtain.js';

/** @typedef {{x: number, y: number, width: number, height: number, size: number}} Place */

const FIELD_WIDTH = 1280;
const FIELD_HEIGHT = 720;
const CORNER = 16;
const MENU_KEYS = ['Enter', 'Escape', 'Tab', 'ArrowUp', 'ArrowDown', 'Shift'];

export class Field {
    #input = /** @type {HTMLInputElement} */ (part('field'));
    #isComposing = false;
    /** Whether the menu's focus is on it too. If not, the arrows move that. */
    #hasFocus = false;

    /** @param {import('./program.js').Program} program */
    constructor(program) {
        const input = this.#input;
        for (const type of ['input', 'click']) {
            input.addEventListener(type, () => input.hidden || program.call('retype', input.value));
        }
        input.addEventListener('compositionstart', () => this.#isComposing = true);
        input.addEventListener('compositionend', () => this.#isComposing = false);
    }

    /**
     * Whether the game must not have the key too.
     * @param {KeyboardEvent} event
     */
    keeps(event) {
        const isMenus =
            MENU_KEYS.includes(event.key) || (!this.#hasFocus && event.key.startsWith('Arrow'));
        return event.target === this.#input &&
               (event.isComposing || event.type === 'keypress' || !isMenus);
    }

    /**
     * @param {string} content
     * @param {Place} place in field units
     * @param {boolean} hasFocus
     */
    show(content, place, hasFocus) {
        const input = this.#input;
        const {width, height} = part('canvas').getBoundingClientRect();
        const unit = Math.min(width / FIELD_WIDTH, height / FIELD_HEIGHT);
        Object.assign(input.style, {
            left: `${width / 2 + (place.x - FIELD_WIDTH / 2) * unit}px`,
            top: `${height / 2 + (place.y - FIELD_HEIGHT / 2) * unit}px`,
            width: `${place.width * unit}px`,
            height: `${place.height * unit}px`,
            fontSize: `${place.size * unit}px`,
            borderRadius: `${CORNER * unit}px`,
        });
        if (input.value !== content && !this.#isComposing) {
            input.value = content;
        }
        this.#hasFocus = hasFocus;
        if (input.hidden) {
            input.hidden = false;
            input.focus();
        }
    }

    hide() {
        this.#input.hidden = true;
        this.#isComposing = false;
    }
}
