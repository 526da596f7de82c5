// What every browser that runs the game has, and TypeScript 4.8 does not know of.

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: 'gzip');
}

interface FontFaceSet {
    add(face: FontFace): FontFaceSet;
}
