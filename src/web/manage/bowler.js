// The dialogs that change a bowler.

import { bowlerLink } from "../parts/sheet.js";

/** @type {(path: string, bowler: Bowler, gameNumber: number) => unknown} */
export const bowlerMenu = (_path, bowler, _gameNumber) => location.assign(bowlerLink(bowler.name));
