// Fetches one file, and never waits for ever.

/** Not less, since a school's filter may hold a file back until it has all of it. */
const SILENCE_MS = 60000;

/** @param {Uint8Array[]} pieces */
function joined(pieces) {
    const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let filled = 0;
    for (const piece of pieces) {
        bytes.set(piece, filled);
        filled += piece.length;
    }
    return bytes;
}

/**
 * Fails if it is refused, or if nothing comes for a while.
 * @param {string} address
 * @param {(size: number) => void} [showSize] hears how much has come so far
 */
export async function download(address, showSize) {
    const stopper = new AbortController();
    const watch = () => setTimeout(() => stopper.abort(), SILENCE_MS);
    let timer = watch();
    try {
        const response = await fetch(address, {signal: stopper.signal});
        if (!response.ok) {
            throw new Error(`${address} was refused.`);
        }
        const reader = response.body?.getReader();
        const pieces = [];
        for (let piece, size = 0; piece = (await reader?.read())?.value;) {
            clearTimeout(timer);
            timer = watch();
            pieces.push(piece);
            size += piece.length;
            showSize?.(size);
        }
        return joined(pieces);
    } finally {
        clearTimeout(timer);
    }
}
