// Puts the page's parts together, and starts the game.
import {Assets} from './assets.js';
import {Clipboard} from './clipboard.js';
import {showCurtain, showProgress} from './curtain.js';
import {Field} from './field.js';
import {Files} from './files.js';
import {shareKeys} from './keys.js';
import {DATA_FOLDER, Program} from './program.js';
import {Screen} from './screen.js';
import {openSound} from './sound.js';
import {Storage} from './storage.js';

/**
 * A script that drives the page may put the game's options in `arguments` before it loads. It then
 * finds the Program here.
 * @type {{arguments?: string[], program?: Program}}
 */
const script = Reflect.get(window, 'gameScript') ?? {};

const program = script.program = new Program();
const page = {
    program,
    assets: new Assets(),
    clipboard: new Clipboard(program),
    field: new Field(program),
    files: new Files(program),
    screen: new Screen(program),
    storage: new Storage(program),
};

let classCode = new URLSearchParams(location.search).get('code')?.slice(0, 200);
let hasShownTitle = false;

/** @param {number} milliseconds */
function frame(milliseconds) {
    const isWaiting = program.frame(milliseconds);
    if (!program.isRunning()) {
        return;
    }
    hasShownTitle ||= !isWaiting;
    // The game also waits, for a moment, to decode pictures that it has.
    const isCutOff = page.assets.takeLetDown() && isWaiting;
    showCurtain(isCutOff ? 'cut-off' : hasShownTitle ? null : 'loading');
    if (hasShownTitle) {
        page.assets.fetchTheRest();
        // Where several players share the browser, the title comes once one has been chosen.
        if (classCode && program.call('follow_link', classCode)) {
            classCode = undefined;
        }
    }
}

function runFrames() {
    requestAnimationFrame(function again(milliseconds) {
        frame(milliseconds);
        if (program.isRunning()) {
            requestAnimationFrame(again);
        }
    });
    // Full screen, the clipboard and the file picker are granted only while a tap is being handled.
    for (const type of ['touchend', 'mouseup']) {
        window.addEventListener(type, () => frame(performance.now()));
    }
    document.addEventListener('visibilitychange', () => program.call('interrupt'));
    // SDL would take a touch that the system has cancelled for a lifted finger. The game must have
    // heard of its landing before it can forget it.
    window.addEventListener('touchcancel', () => {
        frame(performance.now());
        program.call('interrupt');
    }, true);
    window.addEventListener('pagehide', () => program.close('stopped'));
    window.addEventListener('pageshow', (event) => event.persisted && location.reload());
}

async function start() {
    const first = await page.assets.fetchFirst(showProgress).catch(() => null);
    if (first === null) {
        showCurtain('cut-off');
        return;
    }
    shareKeys(page.field);
    const runtime = await program.load(first.program, page, page.screen.canvas, openSound());
    page.assets.install(runtime.FS, first.files);
    page.files.install(runtime.FS);
    await page.storage.open(runtime.FS);
    runtime.callMain(['--data-dir', DATA_FOLDER, ...script.arguments ?? []]);
    if (!program.isRunning()) {
        program.stop('stopped');
        return;
    }
    page.storage.reportRefusal();
    runFrames();
}

start().catch((error) => program.crash(error));
