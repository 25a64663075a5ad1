// Loads a view's scripts and styles when they are needed, and notices when the server has a newer page.

import { h } from "./dom.js";
import { loadMessages, OTHER_MESSAGES, t } from "./i18n.js";

const { index, preloaded, withImports, preload, allArrive, serverBase } = window.boot;
/** This leaves a weak signal to the first screen and the first ball. */
const PREFETCH_AFTER_MS = 1500;
const RETRY_MS = 5000;
/** Only its wording tells a failed fetch of a script from a fault in its code. The second wording is Safari's. */
const FETCH_FAILURE = /dynamically imported module|Importing a module script/;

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

/** @type {Promise<void> | undefined} */
let otherMessages;

/** @param {string} script */
const needsOtherMessages = (script) => !index.firstScripts.flatMap(withImports).includes(script);

function loadOtherMessages() {
  otherMessages ??= loadMessages(OTHER_MESSAGES).catch(() => {
    otherMessages = undefined;
    throw new LoadError(t("page.not_loaded"));
  });
  return otherMessages;
}

/**
 * Loads a view, with its style sheets.
 * @type {(file: string, styleSheets: string[]) => Promise<any>}
 */
export async function loadView(file, styleSheets) {
  const loadingStyles = styleSheets.map(loadStyle);
  preload(file);
  const messages = needsOtherMessages(file) ? loadOtherMessages() : Promise.resolve();
  const script = messages
    .then(() => import(index.base + file))
    .catch((error) => {
      const isFetchFailure = error instanceof TypeError && FETCH_FAILURE.test(error.message);
      throw isFetchFailure ? new LoadError(t("page.not_loaded")) : error;
    });
  return (await Promise.all([script, ...loadingStyles]))[0];
}

/**
 * Fetches files into the browser's cache without running them, and resolves to whether they all arrived.
 * @param {string[]} files
 */
export const canFetch = (...files) =>
  allArrive([...new Set(files.flatMap(withImports))].filter((file) => !preloaded[file]));

/**
 * Prepares a script that a view needs only after a tap, such as a dialog. It is fetched soon after the view is on
 * screen, so that it is there if the network goes. The function that this returns runs it.
 * @type {(file: string, styleSheets?: string[]) => () => Promise<any>}
 */
export function loadLater(file, styleSheets = []) {
  /** @type {Promise<any> | undefined} */
  let loading;
  const files = [file, ...styleSheets, ...(needsOtherMessages(file) ? [OTHER_MESSAGES] : [])];
  const prefetch = async () => {
    if (loading || (await canFetch(...files))) return;
    // An upgraded server will never have these files again.
    if (!(await isOutdated())) setTimeout(prefetch, RETRY_MS);
  };
  setTimeout(prefetch, PREFETCH_AFTER_MS);
  return async () => {
    // A browser remembers a failed import until the page reloads, so the files are fetched before it is tried.
    if (!loading && !(await canFetch(...files))) throw new LoadError(t("page.not_loaded"));
    loading ??= loadView(file, styleSheets);
    return loading;
  };
}

/** Resolves to true if the server answers, and has another version of the page. */
export const isOutdated = async () => !["", index.base].includes(await serverBase());
