// What covers the game while it loads, or cannot be played. The words are in index.html.

/** @typedef {'loading'|'cut-off'|'blocked'|'moved'|'stopped'} Message */

/** @param {string} id */
export function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Message | null} */
let shown = 'loading';

/** @param {Message | null} message */
export function showCurtain(message) {
    if (message !== shown) {
        shown = message;
        part('curtain').hidden = message === null;
        document.querySelectorAll('section').forEach((each) => each.hidden = each.id !== message);
    }
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
    part('bar').setAttribute('value', String(share));
}
