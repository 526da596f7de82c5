// Goes inside index.html. It is in the JavaScript of 2009, so that a browser too old for the rest
// can still say so in the player's language.
(function() {
/** @param {string} id */
function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Record<string, Record<string, string>>} by language, and then by the English */
var words = JSON.parse(part('words').innerHTML);
var linked = /[?&]lang=([\w-]+)/.exec(location.search);
var wishes = (linked ? [linked[1]] : []).concat(navigator.languages || [navigator.language]);
var language = wishes
                   .map(function(wish) {
                       return wish.split(/[-_]/)[0];
                   })
                   .filter(function(tongue) {
                       return words.hasOwnProperty(tongue);
                   })[0] ||
               'en';
var texts = document.querySelectorAll('[translate=yes]');
for (var i = 0; i < texts.length; i++) {
    texts[i].textContent = words[language][texts[i].textContent || ''] || texts[i].textContent;
}
document.documentElement.lang = language;
document.documentElement.setAttribute('data-wishes', wishes.join(':').replace(/-/g, '_'));

// The smallest module that names WebAssembly's vector type, which the painter needs.
var vectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
if (!('DecompressionStream' in window) || !window.WebAssembly ||
    !WebAssembly.validate(new Uint8Array(vectors))) {
    part('unsupported').hidden = false;
    return;
}
part('loading').hidden = false;
var script = document.createElement('script');
script.type = 'module';
script.src = '@FOLDER@/main.js';
script.onerror = function() {
    part('loading').hidden = true;
    part('cut-off').hidden = false;
};
document.body.appendChild(script);
})();
