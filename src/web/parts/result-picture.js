// Paints a result as a PNG picture: a score sheet, or only the totals if there are too many games for that.

import { h } from "../dom.js";
import { sumText } from "./result-summary.js";
import { boxCounts, rollsInBoxes, whyNoFrames } from "./sheet.js";

const WIDTH = 1080;
const MARGIN = 48;
const ROW_HEIGHT = 68;
const GAME_HEIGHT = 92;
const GAME_GAP = 10;
const TOTAL_WIDTH = 120;
/** With more games than this, the picture would be too long to read in a chat. */
const MAX_GAMES_WITH_FRAMES = 18;
/** The picture looks the same whichever theme its sender uses. */
const COLOURS = {
  page: "#0b1020",
  card: "#151c33",
  border: "#323d63",
  text: "#f3f5fb",
  muted: "#a7b0cc",
  strike: "#ff7a63",
  spare: "#62c0ff",
  gold: "#ffc94d",
};

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {import("./result-summary.js").ResultRow} ResultRow */
/** @typedef {{size: number, colour?: string, align?: CanvasTextAlign, maxWidth?: number}} TextStyle */

/**
 * A strip across the picture, which paints itself with its top at 0.
 * @typedef {{height: number, paint?: (context: Context) => unknown}} Strip
 */

/** @type {(board: Board, summary: import("./result-summary.js").ResultSummary) => Promise<Blob>} */
export function resultPicture(board, { title, about, outcome, rows }) {
  const showsFrames = rows.flatMap((row) => row.games).length <= MAX_GAMES_WITH_FRAMES;
  /** @type {Strip[]} */
  const strips = [
    { height: MARGIN },
    textStrip(title, { size: 56 }),
    textStrip(about, { size: 28, colour: COLOURS.muted }),
    ...(outcome ? [textStrip(outcome, { size: 44, colour: COLOURS.gold })] : []),
    ...rows.flatMap((row) => [
      rowStrip(row, showsFrames),
      ...(row.throwers ? [textStrip(row.throwers, { size: 26, colour: COLOURS.muted })] : []),
      ...(showsFrames ? gameStrips(board, row) : []),
    ]),
    { height: MARGIN / 2 },
    textStrip("tenpin", { size: 28, colour: COLOURS.muted }),
    { height: MARGIN / 2 },
  ];
  const canvas = h("canvas", { width: WIDTH, height: strips.reduce((sum, strip) => sum + strip.height, 0) });
  const context = /** @type {Context} */ (canvas.getContext("2d"));
  context.fillStyle = COLOURS.page;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.textBaseline = "middle";
  context.lineWidth = 2;
  for (const strip of strips) {
    strip.paint?.(context);
    context.translate(0, strip.height);
  }
  return new Promise((resolve) => canvas.toBlob((picture) => resolve(/** @type {Blob} */ (picture))));
}

/**
 * Writes text whose middle is at `y`, cut short with an ellipsis if it is too wide. Returns its width.
 * @type {(context: Context, text: string | number, x: number, y: number, style: TextStyle) => number}
 */
function write(context, text, x, y, { size, colour = COLOURS.text, align = "left", maxWidth = WIDTH - 2 * MARGIN }) {
  context.font = `700 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  context.fillStyle = colour;
  context.textAlign = align;
  const letters = [...String(text)];
  let shown = letters.join("");
  while (context.measureText(shown).width > maxWidth && letters.pop()) shown = `${letters.join("")}…`;
  context.fillText(shown, x, y);
  return context.measureText(shown).width;
}

/** @type {(text: string, style: TextStyle) => Strip} */
function textStrip(text, style) {
  const height = Math.round(style.size * 1.5);
  return { height, paint: (context) => write(context, text, MARGIN, height / 2, style) };
}

/** @type {(row: ResultRow, showsFrames: boolean) => Strip} */
function rowStrip(row, showsFrames) {
  const sum = showsFrames ? "" : sumText(row);
  const size = row.isInTeam ? 32 : 42;
  const colour = row.bowler ? COLOURS.text : COLOURS.gold;
  const top = row.isInTeam ? 0 : 20;
  const y = top + ROW_HEIGHT / 2;
  /** @param {Context} context */
  function paint(context) {
    const right = WIDTH - MARGIN;
    let taken = write(context, row.total, right, y, { size, colour, align: "right" }) + 24;
    taken += write(context, row.note, right - taken, y, { size: 26, colour: COLOURS.muted, align: "right" }) + 24;
    write(context, row.name, MARGIN, y, { size, colour, maxWidth: WIDTH - 2 * MARGIN - taken });
    write(context, sum, MARGIN, top + ROW_HEIGHT + 6, { size: 22, colour: COLOURS.muted });
  }
  return { height: top + ROW_HEIGHT + (sum ? 26 : 0), paint };
}

/** @type {(board: Board, row: ResultRow) => Strip[]} */
function gameStrips(board, { bowler, games }) {
  if (!bowler) return [];
  return games.map(({ number, total }) => ({
    height: GAME_HEIGHT + GAME_GAP,
    paint(context) {
      context.fillStyle = COLOURS.card;
      context.fillRect(MARGIN, 0, WIDTH - 2 * MARGIN, GAME_HEIGHT);
      const reason = whyNoFrames(board, bowler, number);
      if (reason) write(context, reason, MARGIN + 20, GAME_HEIGHT / 2, { size: 26, colour: COLOURS.muted });
      else paintFrames(context, bowler.games[number - 1]);
      write(context, total, WIDTH - MARGIN - TOTAL_WIDTH / 2, GAME_HEIGHT / 2, { size: 40, align: "center" });
    },
  }));
}

/** @type {(context: Context, game: Game) => void} */
function paintFrames(context, game) {
  const counts = boxCounts(game);
  const boxWidth = (WIDTH - 2 * MARGIN - TOTAL_WIDTH) / counts.reduce((sum, count) => sum + count);
  let left = MARGIN;
  counts.forEach((count, index) => {
    const frame = game.frames.at(index);
    const width = count * boxWidth;
    context.strokeStyle = COLOURS.border;
    context.strokeRect(left, 0, width, GAME_HEIGHT);
    rollsInBoxes(frame, count).forEach((roll, box) => {
      context.strokeStyle = COLOURS.border;
      if (box > 0) context.strokeRect(left + box * boxWidth, 0, boxWidth, 44);
      if (roll) paintMark(context, roll, left + (box + 0.5) * boxWidth, 24);
    });
    write(context, frame?.total ?? "", left + width / 2, 69, { size: 28, align: "center" });
    left += width;
  });
}

/** @type {(context: Context, roll: Roll, x: number, y: number) => void} */
function paintMark(context, { mark, split }, x, y) {
  const colour = { X: COLOURS.strike, "/": COLOURS.spare, F: COLOURS.gold }[mark];
  write(context, mark === "-" ? "–" : mark, x, y, { size: 26, colour, align: "center" });
  if (!split) return;
  context.strokeStyle = COLOURS.strike;
  context.beginPath();
  context.arc(x, y - 1, 17, 0, 2 * Math.PI);
  context.stroke();
}
