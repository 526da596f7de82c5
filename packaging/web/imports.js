// The functions of include/platform/page.h, for Emscripten's linker. They only convert their
// arguments: the work is done by the Page that page/main.js puts together. That linker cannot
// take arrow functions.
mergeInto(LibraryManager.library, {
    page_milliseconds: function() {
        return performance.now();
    },
    page_width: function() {
        return Module.page.screen.width;
    },
    page_height: function() {
        return Module.page.screen.height;
    },
    page_has_gpu: function() {
        return Module.page.screen.hasGpu();
    },
    page_put_pixels: function(pixels, x, y, width, height) {
        return Module.page.screen.put(
            new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), x, y, width);
    },
    page_ask_for_full_screen: function(full) {
        return Module.page.screen.fill(full != 0);
    },
    page_is_full_screen: function() {
        return Module.page.screen.isFull();
    },
    page_has_asset: function(path) {
        return Module.page.assets.has(UTF8ToString(path));
    },
    page_address: function() {
        return allocateUTF8(location.origin + location.pathname);
    },
    page_download: function(name, bytes, size) {
        return Module.page.files.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
    },
    page_ask_for_files: function() {
        return Module.page.files.ask();
    },
    page_copy: function(text) {
        return Module.page.clipboard.copy(UTF8ToString(text));
    },
    page_take_pasted: function() {
        const text = Module.page.clipboard.take();
        return text === null ? 0 : allocateUTF8(text);
    },
    page_ask_to_paste: function() {
        return Module.page.clipboard.ask();
    },
    page_show_field: function(content, x, y, width, height, size, focused) {
        return Module.page.field.show(
            UTF8ToString(content), {x, y, width, height, size}, focused != 0);
    },
    page_hide_field: function() {
        return Module.page.field.hide();
    },
    page_keep_files: function() {
        return Module.page.storage.keep();
    },
    page_take_over: function(app) {
        Module.page.program.app = app;
        throw 'unwind'; // Emscripten's word for leaving main() with the program alive
    },
});
