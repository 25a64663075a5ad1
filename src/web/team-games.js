// Predicts what is special to Baker and Scotch doubles: who throws each ball, and what a change of lineup does.

import { bowlersOfSide, byTurn, isShared, linesInOrder, linesOfSide, rotationOf } from "./lineup.js";

/**
 * Lists a game's balls, each with its frame and the number of the bowler who threw it.
 * @param {Game} game
 */
export const throwsOf = ({ frames, thrown_by = [] }) =>
  frames
    .flatMap(({ number, rolls }) => rolls.map(({ mark }, ball) => ({ frame: number, ball, mark })))
    .map((each, index) => ({ ...each, thrower: thrown_by[index] }));

/**
 * Returns who threw each ball of a game in which a frame has been corrected. A ball that this adds to a Baker frame goes
 * to whoever bowled that frame. In Scotch doubles it shifts the later balls between the partners.
 * @type {(board: Board, side: Standing, before: Game, after: Game) => number[]}
 */
export function throwersAfterCorrection(board, side, before, after) {
  const old = throwsOf(before);
  return throwsOf(after).map(({ frame, ball }, index) => {
    const inFrame = old.filter((each) => each.frame === frame);
    const known = board.format === "baker" ? (inFrame[ball] ?? inFrame.at(-1)) : old[index];
    return known?.thrower ?? byTurn(board, side, frame, index).number;
  });
}

/**
 * Returns the mean of the handicaps of those who take turns, unless the side has been given one.
 * @type {(board: Board, side: Standing) => number}
 */
export function startingHandicap(board, side) {
  const starters = rotationOf(board, side);
  const given = board.side_handicaps?.find(({ team }) => team.toLowerCase() === side.name.toLowerCase());
  const sum = starters.reduce((total, bowler) => total + bowler.effective_handicap, 0);
  return given?.handicap ?? Math.floor(sum / starters.length);
}

/**
 * Counts each bowler's frames, strikes and spares again. A side's handicap follows its lineup until its first score.
 * @param {Board} board
 */
export function updateSides(board) {
  for (const side of isShared(board) ? board.standings : []) {
    const [{ games }] = linesOfSide(board, side);
    if (games.every((game) => !game.total_only && !game.frames.length)) {
      const handicap = startingHandicap(board, side);
      Object.assign(side, { handicap, totals: side.totals.map((total) => (total === null ? null : handicap)) });
    }
    const throwsByGame = games.map(throwsOf);
    for (const bowler of bowlersOfSide(board, side)) {
      const own = throwsByGame.map((throws) => throws.filter(({ thrower }) => thrower === bowler.number));
      bowler.frames = own.reduce((sum, throws) => sum + new Set(throws.map(({ frame }) => frame)).size, 0);
      bowler.strikes = own.flat().filter(({ mark }) => mark === "X").length;
      bowler.spares = own.flat().filter(({ mark }) => mark === "/").length;
    }
  }
}

/**
 * Finds a change's side and bowlers on a board. Numbers alone would not do, since another phone may have added or removed
 * a bowler while the change was waiting.
 * @type {(board: Board, change: LineupChange) => {side?: Standing, incoming?: Bowler, outgoing?: Bowler, order?: (Bowler | undefined)[]}}
 */
function locate(board, { game_id, incoming, outgoing, order }) {
  const side = board.standings.find(({ games }) => games?.[0].id === game_id);
  /** @param {BowlerRef} [wanted] */
  function find(wanted) {
    const namesakes = side ? bowlersOfSide(board, side).filter(({ name }) => name === wanted?.name) : [];
    return namesakes.find(({ number }) => number === wanted?.number) ?? namesakes.at(-1);
  }
  return { side, incoming: find(incoming), outgoing: find(outgoing), order: order?.map(find) };
}

/**
 * Returns the request that makes a change to this board, "done" if it has been made, or undefined if it no longer fits.
 * @type {(board: Board, change: LineupChange) => {method: string, route: string, body: any} | "done" | undefined}
 */
export function lineupRequest(board, change) {
  const { side, incoming, outgoing, order } = locate(board, change);
  if (!side) return undefined;
  if (order) {
    const rotation = rotationOf(board, side);
    if (order.length !== rotation.length || !rotation.every((bowler) => order.includes(bowler))) return undefined;
    // Each side's bowlers are listed together, so that the sides keep their own order.
    const everyone = linesInOrder(board).flatMap(({ number }) => {
      const { bowler_numbers: own } = board.standings.find((each) => each.bowler_numbers[0] === number) ?? side;
      const first = own === side.bowler_numbers ? order.map((bowler) => bowler?.number) : [];
      return [...first, ...board.bowling_order.filter((other) => own.includes(other))];
    });
    return { method: "PATCH", route: "", body: { bowling_order: [...new Set(everyone)] } };
  }
  if (!outgoing) return undefined;
  if (outgoing.bench) return incoming?.bench === false && incoming.position === outgoing.position ? "done" : undefined;
  const replaces = outgoing.number;
  if (incoming?.bench) return { method: "PATCH", route: `/bowlers/${incoming.number}`, body: { replaces } };
  if (incoming || !change.newcomer) return undefined;
  return { method: "POST", route: "/bowlers", body: { name: change.incoming?.name, ...change.newcomer, replaces } };
}

/**
 * Makes a change of lineup to a board, and returns false if it does not fit.
 * @type {(board: Board, change: LineupChange) => boolean}
 */
export function changeLineup(board, change) {
  const sent = lineupRequest(board, change);
  const { side, incoming, outgoing, order } = locate(board, change);
  if (!sent || !side || sent === "done") return sent === "done";
  if (order) {
    const oldPositions = order.map((bowler) => bowler?.position);
    for (const bowler of bowlersOfSide(board, side))
      bowler.position = oldPositions.indexOf(bowler.position) + 1 || bowler.position;
    board.bowling_order = sent.body.bowling_order;
  } else if (outgoing) {
    const substitute = incoming ?? addNewcomer(board, side, outgoing, change);
    Object.assign(substitute, { bench: false, position: outgoing.position });
    outgoing.bench = true;
    board.bowling_order = board.bowling_order
      .filter((number) => number !== substitute.number)
      .flatMap((number) => (number === outgoing.number ? [number, substitute.number] : number));
  }
  return true;
}

/** @type {(board: Board, side: Standing, teamMate: Bowler, change: LineupChange) => Bowler} */
function addNewcomer(board, side, teamMate, { incoming, newcomer, effective_handicap = 0 }) {
  const own = { name: incoming?.name ?? "", number: board.bowlers.length + 1, effective_handicap, pending: true };
  const bowler = { ...teamMate, guest: false, effective_average: null, ...newcomer, ...own };
  board.bowlers.push(bowler);
  side.bowler_numbers.push(bowler.number);
  return bowler;
}
