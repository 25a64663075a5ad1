// Runs first, inlined in `index.html`. It picks the language, turns away browsers that are too old, and starts
// fetching what `main.js` needs. Those old browsers must be able to parse it, so it uses only ES5.

(function () {
  var RETRY_MS = 2000;
  /** @type {PageIndex} */
  var index = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("index")).textContent || "");
  var language = chooseLanguage();
  var catalogue = "languages/" + language + ".json";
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
    allArrive: allArrive,
    serverBase: serverBase,
    reloadWhenItHelps: reloadWhenItHelps,
    waitForServer: waitForServer,
  };
  add("link", { rel: "preload", as: "fetch", crossOrigin: "", href: index.base + catalogue });
  preload("main.js");

  function chooseLanguage() {
    var wanted = [savedLanguage()];
    (navigator.languages || [navigator.language]).forEach(function (tag) {
      wanted.push(tag, String(tag).split("-")[0]);
    });
    return wanted.concat("en").filter(function (code) {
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

  /** `scheduler` came with Chromium 94, and `toSorted` with Safari 16.0 and Firefox 115. The page uses neither. */
  function isSupported() {
    return "scheduler" in window || "toSorted" in Array.prototype;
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
   * Fetches files into the browser's cache without running them, and resolves to whether they all arrived.
   * @param {string[]} files
   */
  function allArrive(files) {
    var fetches = files.map(function (file) {
      return fetch(index.base + file).then(function (reply) {
        if (!reply.ok) throw new Error(file);
        return reply.blob();
      });
    });
    return Promise.all(fetches).then(Boolean, function () {
      return false;
    });
  }

  /**
   * Resolves to the `base` of the page that the server has now, or to "" if the server does not answer. It is read from
   * the page itself, since a proxy may change headers, and a Wi-Fi login page may answer in the server's place. Asking
   * also renews the browser's cached copy of `index.html`.
   */
  function serverBase() {
    return fetch("/", { cache: "no-cache" })
      .then(function (reply) {
        return reply.text();
      })
      .then(
        function (html) {
          return (html.match(/\/web\/[\da-f]{8}\//) || [""])[0];
        },
        function () {
          return "";
        }
      );
  }

  /**
   * Reloads the page once the files that failed can be fetched, or the server has another version of them. A reload with
   * no server would leave the browser's own error page, which never tries again. One with a file that is blocked for
   * good would repeat for ever.
   * @param {string[]} files
   * @param {AbortSignal} [signal] Calls it off.
   */
  function reloadWhenItHelps(files, signal) {
    /** @param {boolean} wouldHelp */
    function decide(wouldHelp) {
      if (signal && signal.aborted) return;
      if (wouldHelp) location.reload();
      else setTimeout(ask, RETRY_MS);
    }
    function ask() {
      serverBase()
        .then(function (base) {
          return base === index.base ? allArrive(files) : base !== "";
        })
        .then(decide);
    }
    setTimeout(ask, RETRY_MS / 2);
  }

  function waitForServer() {
    say("page.waiting");
    reloadWhenItHelps(withImports("main.js").concat("base.css", catalogue));
  }

  /**
   * A file fails to load if the network is down, or if the server has been upgraded and no longer has this version.
   * @param {Event} event
   */
  function onLoadError(event) {
    if (event.target instanceof Element && event.target.hasAttribute("data-essential")) waitForServer();
  }
})();
