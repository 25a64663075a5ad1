// Runs first, inlined in `index.html`. It picks the language, turns away browsers that are too old, and starts
// fetching what `main.js` needs. Those old browsers must be able to parse it, so it uses only ES5.

(function () {
  var FIRST_TRY_MS = 1000;
  var RETRY_MS = 3000;
  /** @type {PageIndex} */
  var index = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("index")).textContent || "");
  var language = chooseLanguage();
  /** @type {Record<string, boolean>} */
  var preloaded = {};

  document.documentElement.lang = language;
  if (!isSupported()) return say("page.old_browser");
  window.addEventListener("error", onLoadError, true);
  window.boot = {
    index: index,
    preloaded: preloaded,
    withImports: withImports,
    preload: preload,
    reloadWhenServerAnswers: reloadWhenServerAnswers,
    waitForServer: waitForServer,
  };
  add("link", { rel: "preload", as: "fetch", crossOrigin: "", href: index.base + "languages/" + language + ".json" });
  preload("main.js");

  function chooseLanguage() {
    var wanted = navigator.languages || [navigator.language];
    var known = wanted.map(function (tag) {
      return String(tag).split("-")[0];
    });
    return [savedLanguage()].concat(known, "en").filter(function (code) {
      return Object.keys(index.languages).indexOf(code) >= 0;
    })[0];
  }

  function savedLanguage() {
    try {
      return localStorage.getItem("tenpin.language") || "";
    } catch (_) {
      return "";
    }
  }

  /** These are the newest features that the page relies on in Chromium, Safari and Firefox. */
  function isSupported() {
    return (
      "hasOwn" in Object &&
      "HTMLDialogElement" in window &&
      "TextDecoderStream" in window &&
      CSS.supports("overscroll-behavior", "none")
    );
  }

  /** @param {string} key */
  function say(key) {
    var main = document.querySelector("main");
    if (main) main.textContent = index.languages[language][key];
    else
      document.addEventListener("DOMContentLoaded", function () {
        say(key);
      });
  }

  /** @type {(tag: string, properties: object) => HTMLElement} */
  function add(tag, properties) {
    return document.head.appendChild(Object.assign(document.createElement(tag), properties));
  }

  /**
   * Lists a script together with everything that it imports, directly or not.
   * @param {string} file
   */
  function withImports(file) {
    var files = [file];
    /** @param {string} importer */
    function addImportsOf(importer) {
      (index.imports[importer] || []).forEach(function (path) {
        var imported = new URL(path, location.origin + "/" + importer).pathname.slice(1);
        if (files.indexOf(imported) < 0) files.push(imported);
      });
    }
    for (var next = 0; next < files.length; next++) addImportsOf(files[next]);
    return files;
  }

  /**
   * Asks for all of those at once.
   * @param {string} script
   */
  function preload(script) {
    withImports(script).forEach(function (file) {
      if (!preloaded[file]) add("link", { rel: "modulepreload", href: index.base + file });
      preloaded[file] = true;
    });
  }

  /**
   * Reloads the page, but only once that will work. A reload with no server would leave the browser's own error page,
   * which never tries again.
   * @param {AbortSignal} [signal] Calls it off.
   */
  function reloadWhenServerAnswers(signal) {
    /** @param {Response} [reply] */
    function check(reply) {
      if (signal && signal.aborted) return;
      if (reply && reply.ok && reply.headers.has("ETag")) location.reload();
      else setTimeout(ask, RETRY_MS);
    }
    function ask() {
      fetch("/", { cache: "no-cache" }).then(check, function () {
        check();
      });
    }
    // The pause stops a file that never loads from making the page reload as fast as it can.
    setTimeout(ask, FIRST_TRY_MS);
  }

  function waitForServer() {
    say("page.waiting");
    reloadWhenServerAnswers();
  }

  /**
   * A file fails to load if the network is down, or if the server has been upgraded and no longer has this version.
   * @param {Event} event
   */
  function onLoadError(event) {
    if (event.target instanceof Element && event.target.hasAttribute("data-essential")) waitForServer();
  }
})();
