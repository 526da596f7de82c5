// As much as the page uses of the module that Emscripten's linker writes.

export interface FileSystem {
    chdir(path: string): void;
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    stat(path: string): {ino: number, mode: number};
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options?: {canOwn: boolean}): void;
}

export interface Runtime {
    FS: FileSystem;
    callMain(words: string[]): void;
    ccall(name: string, result: 'number', types: string[], values: unknown[]): number;
}

export default function load(settings: object): Promise<Runtime>;
