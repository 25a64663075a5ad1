// One game or match on the wall.

import { draw } from "../dom.js";
import { follow } from "../live.js";
import { wall } from "../wall/wall.js";
import { title } from "../words.js";

/** @type {(main: HTMLElement, path: string, signal: AbortSignal) => Promise<void>} */
export function watchView(main, path, signal) {
  const { element, show } = wall(signal);
  return follow(path, signal, (board) => {
    if (!element.isConnected) draw(main, element);
    document.title = `${title(board)} · tenpin`;
    show(board);
  });
}
