// Shows one game or match, live and read-only, on the wall display.

import { draw } from "../dom.js";
import { matchTitle } from "../format.js";
import { followBoard } from "../live.js";
import { wallDisplay } from "../wall/display.js";

/** @type {(main: HTMLElement, path: string, signal: AbortSignal) => Promise<void>} */
export function watchView(main, path, signal) {
  const { element, show } = wallDisplay(signal);
  return followBoard(path, signal, (board) => {
    if (!element.isConnected) draw(main, element);
    document.title = `${matchTitle(board)} · tenpin`;
    show(board);
  });
}
