// Files that the player drops, picks or downloads.

const DROP_FOLDER = '/dropped';
/** Enough of a larger file for the game to refuse it. */
const MOST_BYTES = 4 * 1024 * 1024 + 1;
const DOWNLOAD_MS = 60000;

export class Files {
    #picker = Object.assign(
        document.createElement('input'), {type: 'file', multiple: true, hidden: true});
    #program;

    /** @param {import('./program.js').Program} program */
    constructor(program) {
        this.#program = program;
        // Or the browser would leave the game, to show the file.
        for (const type of ['dragover', 'drop']) {
            window.addEventListener(type, (event) => event.preventDefault());
        }
    }

    /** @param {import('./emscripten.js').FileSystem} system */
    install(system) {
        // As the working folder, so that messages name just the file.
        system.mkdirTree(DROP_FOLDER);
        system.chdir(DROP_FOLDER);
        window.addEventListener('drop', (event) => this.#take(system, event.dataTransfer?.files));
        this.#picker.addEventListener('change', () => this.#take(system, this.#picker.files));
        document.body.append(this.#picker);
    }

    /**
     * @param {import('./emscripten.js').FileSystem} system
     * @param {FileList | null | undefined} list
     */
    async #take(system, list) {
        const files = Array.from(list ?? []);
        this.#picker.value = '';
        for (const file of files) {
            const name = file.name.replaceAll('/', '_');
            // A folder cannot be read, and the game then says that there is no such file.
            const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(console.warn);
            if (bytes) {
                system.writeFile(name, new Uint8Array(bytes));
            }
            this.#program.call('drop', name, file !== files.at(-1));
            if (bytes) {
                system.unlink(name); // the game has its own copy
            }
        }
    }

    ask() {
        this.#picker.click();
    }

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    download(name, bytes) {
        // With no type of its own, some browsers would add ".txt" to its name.
        const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
        Object.assign(document.createElement('a'), {href, download: name}).click();
        setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    }
}
