// The last state seen of the latest few boards, so that scoring can go on without the server.

import { forget, namesStarting, recallJson, remember } from "./storage.js";

const KEPT = 4;

/** @type {(path: string) => Board | undefined} */
export const lastBoard = (path) => recallJson(`board.${path}`)?.board;

/** @type {(path: string, board: Board) => void} */
export function keepBoard(path, board) {
  const name = `board.${path}`;
  const others = namesStarting("board.").filter((other) => other !== name);
  if (others.length >= KEPT) {
    others.sort((one, other) => recallJson(other)?.seenAt - recallJson(one)?.seenAt);
    others.slice(KEPT - 1).forEach(forget);
  }
  remember(name, JSON.stringify({ board, seenAt: Date.now() }));
}

/** @type {(path: string, board: Board) => void} */
export function keepBoardIfNewer(path, board) {
  if (board.version > (lastBoard(path)?.version ?? -1)) keepBoard(path, board);
}
