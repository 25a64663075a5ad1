// Loads a view's scripts and styles when they are needed, and notices when the server has a newer page.

import { h } from "./dom.js";
import { t } from "./i18n.js";

const { index, preloaded, withImports, preload } = window.boot;
/** This leaves a weak signal to the first screen and the first ball. */
const PREFETCH_AFTER_MS = 1500;
const RETRY_MS = 5000;

/** A file of the page could not be fetched. That is no fault in the page's code. */
export class LoadError extends Error {}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} file */
function loadStyle(file) {
  const loading =
    styles.get(file) ??
    new Promise((onload, reject) => {
      const onerror = () => reject(new LoadError(t("page.not_loaded")));
      document.head.append(h("link", { rel: "stylesheet", href: index.base + file, onload, onerror }));
    });
  styles.set(file, loading);
  return loading;
}

/**
 * Loads a view, with its style sheets.
 * @type {(file: string, styleSheets: string[]) => Promise<any>}
 */
export async function loadView(file, styleSheets) {
  const loadingStyles = styleSheets.map(loadStyle);
  preload(file);
  const script = import(index.base + file).catch((error) => {
    // Browsers report a failed fetch as a TypeError that mentions the module. Any other error comes from its code.
    const isFetchFailure = error instanceof TypeError && /module/i.test(error.message);
    throw isFetchFailure ? new LoadError(t("page.not_loaded")) : error;
  });
  return (await Promise.all([script, ...loadingStyles]))[0];
}

/**
 * Fetches files into the browser's cache without running them, and resolves to whether they all arrived.
 * @param {string[]} files
 */
export async function canFetch(...files) {
  const needed = new Set(files.flatMap(withImports).filter((file) => !preloaded[file]));
  const fetchOne = async (/** @type {string} */ file) => {
    const reply = await fetch(index.base + file);
    await reply.blob();
    return reply.ok;
  };
  return (await Promise.all([...needed].map((file) => fetchOne(file).catch(() => false)))).every(Boolean);
}

/**
 * Prepares a script that a view needs only after a tap, such as a dialog. It is fetched soon after the view is on
 * screen, so that it is there if the network goes. The function that this returns runs it.
 * @type {(file: string, styleSheets?: string[]) => () => Promise<any>}
 */
export function loadLater(file, styleSheets = []) {
  /** @type {Promise<any> | undefined} */
  let loading;
  const prefetch = async () => {
    if (!loading && !(await canFetch(file, ...styleSheets))) setTimeout(prefetch, RETRY_MS);
  };
  setTimeout(prefetch, PREFETCH_AFTER_MS);
  return async () => {
    // A browser remembers a failed import until the page reloads, so the files are fetched before it is tried.
    if (!loading && !(await canFetch(file, ...styleSheets))) throw new LoadError(t("page.not_loaded"));
    loading ??= loadView(file, styleSheets);
    return loading;
  };
}

/** Asks the server which version of the page it has. This also renews the browser's cached copy of `index.html`. */
export async function isOutdated() {
  const reply = await fetch("/", { cache: "no-cache" }).catch(() => undefined);
  const version = reply?.ok && reply.headers.get("ETag")?.match(/"(\w+)/)?.[1];
  return Boolean(version) && index.base !== `/web/${version}/`;
}
