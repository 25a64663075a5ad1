// Shows one game or match, live and read-only, on the wall display.

import { showGameGone } from "../board.js";
import { mount } from "../dom.js";
import { matchTitle } from "../format.js";
import { followBoard } from "../live.js";
import { wallDisplay } from "../wall/display.js";

/** @type {import("../routes.js").View} */
export default async function watchView(main, signal, path) {
  const { element, show } = wallDisplay(signal);
  await followBoard(path, signal, (board, isFirst) => {
    if (!element.isConnected) mount(main, element);
    document.title = `${matchTitle(board)} · tenpin`;
    show(board, isFirst);
  });
  if (!signal.aborted) showGameGone(main);
}
