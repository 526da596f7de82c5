// Which keys are the browser's. SDL would take them all.

/** With Ctrl or Command, the editor's. Ctrl+V comes back as a paste. */
const GAME_SHORTCUTS = ['KeyZ', 'KeyY', 'KeyS'];
const MODIFIERS = ['Control', 'Meta', 'Shift', 'Alt'];

/** @param {KeyboardEvent} event */
function isBrowsers(event) {
    const isShortcut = (event.ctrlKey || event.metaKey) && !MODIFIERS.includes(event.key);
    const isGames = GAME_SHORTCUTS.includes(event.code) ||
                    GAME_SHORTCUTS.includes(`Key${event.key.toUpperCase()}`);
    return (isShortcut && !isGames) || event.key === 'F5' || event.key === 'F12';
}

/**
 * Call it before SDL starts to listen.
 * @param {import('./field.js').Field} field
 */
export function shareKeys(field) {
    for (const type of /** @type {const} */ (['keydown', 'keypress'])) {
        window.addEventListener(type, (event) => {
            // Behind the curtain, Tab and Enter must reach its button.
            const isCurtains = document.querySelector('#curtain:not([hidden])') !== null;
            if (isCurtains || isBrowsers(event) || field.keeps(event)) {
                event.stopImmediatePropagation();
            } else if (event.key === 'Enter' && event.code === '') {
                // A keyboard on the screen gives it no position, and SDL knows keys by that.
                for (const change of ['keydown', 'keyup']) {
                    dispatchEvent(new KeyboardEvent(change, {key: 'Enter', code: 'Enter'}));
                }
            }
        }, true);
    }
}
