// The sound's way out, which a browser opens only after a tap or a key.

/** That of the game's files, so that the browser converts them and not the game. */
const SAMPLE_RATE = 44100;

export function openSound() {
    if (!window.AudioContext) {
        return undefined;
    }
    const context = new AudioContext({sampleRate: SAMPLE_RATE});
    const follow = () => {
        if (context.state !== 'closed') {
            document.hidden ? context.suspend() : context.resume();
        }
    };
    // Each time, since a phone call or another app can take the sound away again.
    for (const type of ['touchend', 'mousedown', 'keydown']) {
        window.addEventListener(type, follow, true);
    }
    document.addEventListener('visibilitychange', follow);
    return context;
}
