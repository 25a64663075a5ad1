// Caches the most recently viewed boards in the browser, so that scoring can continue while the server is unreachable.

import { keysStartingWith, loadJson, removeItem, saveItem } from "./storage.js";

const MAX_CACHED_BOARDS = 4;

/** @type {(path: string) => Board | undefined} */
export const cachedBoard = (path) => loadJson(`board.${path}`)?.board;

/** @type {(path: string, board: Board) => void} */
export function cacheBoard(path, board) {
  const name = `board.${path}`;
  const others = keysStartingWith("board.").filter((other) => other !== name);
  if (others.length >= MAX_CACHED_BOARDS) {
    others.sort((one, other) => loadJson(other)?.seenAt - loadJson(one)?.seenAt);
    others.slice(MAX_CACHED_BOARDS - 1).forEach(removeItem);
  }
  saveItem(name, JSON.stringify({ board, seenAt: Date.now() }));
}

/** @type {(path: string, board: Board) => void} */
export function cacheBoardIfNewer(path, board) {
  if (board.version > (cachedBoard(path)?.version ?? -1)) cacheBoard(path, board);
}
