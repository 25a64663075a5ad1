// Keeps a forecast, such as the sides' odds, up to date with the latest board.

import { ApiError } from "../api.js";
import { raiseFault } from "../connection.js";

const FIRST_RETRY_MS = 1_000;
const MAX_RETRY_MS = 15_000;

/**
 * Returns a function that loads a board's forecast, and tries again until it has it or is given a newer board. It loads
 * one at a time and skips to the latest board, so that a quick run of balls cannot use up the browser's connections.
 * @template Forecast
 * @param {(board: Board) => Promise<Forecast>} load
 * @param {(forecast: Forecast) => void} onLoad It is only ever given the latest board's forecast.
 * @param {AbortSignal} signal
 * @returns {(board: Board) => void}
 */
export function forecastLoader(load, onLoad, signal) {
  let queue = Promise.resolve();
  /** @type {Board | undefined} */
  let latest;

  /** @type {(board: Board, retryMs: number) => void} */
  function enqueue(board, retryMs) {
    const isWanted = () => latest === board && !signal.aborted;
    queue = queue.then(async () => {
      if (!isWanted()) return;
      try {
        const forecast = await load(board);
        if (isWanted()) onLoad(forecast);
      } catch (error) {
        if (error instanceof ApiError) setTimeout(() => enqueue(board, Math.min(2 * retryMs, MAX_RETRY_MS)), retryMs);
        else raiseFault(error);
      }
    });
  }

  return (board) => {
    latest = board;
    enqueue(board, FIRST_RETRY_MS);
  };
}
