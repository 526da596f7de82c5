// The canvas: its size in the screen's own pixels, how it is painted, and full screen.
import {part} from './curtain.js';

export class Screen {
    canvas = /** @type {HTMLCanvasElement} */ (part('canvas'));
    width = 1;
    height = 1;

    /** @param {import('./program.js').Program} program */
    constructor(program) {
        // Where the browser says which pixels the canvas covers, none is resampled.
        const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
        this.#measure();
        new ResizeObserver(([entry]) => this.#measure(entry.devicePixelContentBoxSize?.[0]))
            .observe(this.canvas, {box: exact ? 'device-pixel-content-box' : 'content-box'});
        this.canvas.addEventListener('contextmenu', (event) => event.preventDefault());
        this.canvas.addEventListener('webglcontextlost', () => program.close('stopped'));
        // Inside another page's frame, nothing else would bring the keys here.
        this.canvas.addEventListener('pointerdown', () => window.focus());
    }

    /** @param {ResizeObserverSize} [covered] */
    #measure(covered) {
        const box = this.canvas.getBoundingClientRect();
        /** @type {(points: number, pixels?: number) => number} */
        const length = (points, pixels = 0) => {
            // A browser that emulates another pixel ratio still counts its real pixels.
            const expected = points * devicePixelRatio;
            return Math.max(Math.abs(pixels - expected) <= 1 ? pixels : Math.round(expected), 1);
        };
        this.width = length(box.width, covered?.inlineSize);
        this.height = length(box.height, covered?.blockSize);
    }

    hasGpu() {
        // On another canvas, since one that has had WebGL can have nothing else.
        const gl = document.createElement('canvas').getContext(
            'webgl', {failIfMajorPerformanceCaveat: true});
        const names = gl?.getExtension('WEBGL_debug_renderer_info');
        const device = names ? gl?.getParameter(names.UNMASKED_RENDERER_WEBGL) : '';
        const asked = new URLSearchParams(location.search).get('painter');
        return asked === 'webgl' || (asked !== 'own' && gl !== null &&
                                     !/SwiftShader|llvmpipe|Basic Render/.test(device));
    }

    /**
     * @param {Uint8ClampedArray} pixels
     * @param {number} x
     * @param {number} y
     * @param {number} width
     */
    put(pixels, x, y, width) {
        this.canvas.getContext('2d', {alpha: false})
            ?.putImageData(new ImageData(pixels, width), x, y);
    }

    isFull() {
        return Boolean(document.fullscreenElement);
    }

    /**
     * A refusal shows in isFull. An iPhone has neither function.
     * @param {boolean} full
     */
    fill(full) {
        const asked =
            full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
        asked?.catch(() => {});
    }
}
