// Keeping score.

import { request } from "../api.js";
import { asBoard } from "../board.js";
import { button, draw, field, h } from "../dom.js";
import { follow } from "../live.js";
import { bowlerMenu } from "../manage/bowler.js";
import { matchActions } from "../manage/match.js";
import * as outbox from "../outbox.js";
import { correctFrame } from "../parts/correction.js";
import { alertLine } from "../parts/forms.js";
import { history } from "../parts/history.js";
import { keypad, onKey, rackOf } from "../parts/keypad.js";
import { sheet, turn } from "../parts/sheet.js";
import { standings } from "../parts/standings.js";
import { title } from "../words.js";

/** @type {(main: HTMLElement, path: string, signal: AbortSignal) => Promise<void>} */
export function scoreView(main, path, signal) {
  /** @type {Board | undefined} */
  let board;
  /**
   * The game on show, when it is not the one being bowled.
   * @type {number | undefined}
   */
  let chosenGame;
  const seen = history();

  const [heading, tabs, paper, table] = [h("h1"), h("div", { class: "tabs" }), h("div"), h("div")];
  const [status, queue, error] = [h("p", { class: "turn", role: "status" }), h("p", { class: "queue" }), alertLine()];
  const lane = h("select", { onchange: render });
  const laneField = field("Scoring for", lane);
  const undoButton = button("Undo", undo, { class: "undo" });
  const entry = keypad((ball, label) => {
    chosenGame = undefined;
    outbox.post({ board: path, path: `${path}/rolls`, body: lane.value ? { ...ball, team: lane.value } : ball, label });
  }, signal);
  const links = [
    matchActions(path),
    h("a", { class: "button", href: `#${path}/watch`, target: "_blank" }, "Watch on a screen"),
  ];
  const pad = h(
    "section",
    { class: "card pad", "aria-label": "Enter a ball" },
    h("div", { class: "pad-top" }, status, undoButton),
    queue,
    error,
    entry.element,
  );
  const layout = [
    h("div", { class: "heading" }, heading, h("div", { class: "actions" }, links)),
    h(
      "div",
      { class: "scoring" },
      h("div", { class: "stack" }, h("div", { class: "row" }, tabs, laneField), paper, table),
      pad,
    ),
  ];

  const side = () =>
    board?.standings.find((row) => row.name === lane.value && board?.bowlers[row.bowler_numbers[0] - 1].team);
  const lastGame = () =>
    seen.lastBowled(board?.bowlers.filter((bowler) => side()?.bowler_numbers.includes(bowler.number) ?? true) ?? []);

  function undo() {
    const [unsent, game] = [outbox.unsent(path), lastGame()];
    if (unsent) outbox.drop(unsent);
    else if (game && !outbox.waiting(path).length)
      outbox.post({ board: path, path: `/games/${game.id}/undo`, body: {}, label: "undo" });
  }

  /** @type {(next: Board, isFirst?: boolean) => void} */
  function show(next, isFirst = false) {
    if (board && next.version <= board.version && !isFirst) return;
    if (!board) draw(main, layout);
    const before = board?.up?.game_id;
    board = next;
    seen.note(board);
    heading.textContent = title(board);
    document.title = `${title(board)} · tenpin`;
    const teams = board.standings
      .filter((row) => next.bowlers[row.bowler_numbers[0] - 1].team)
      .map((row) => row.name)
      .sort();
    if (teams.length !== lane.length - 1 || teams.some((team, index) => team !== lane.options[index + 1].value)) {
      draw(
        lane,
        h("option", { value: "" }, "Whoever is up"),
        teams.map((team) => h("option", { value: team }, team)),
      );
    }
    laneField.hidden = teams.length < 2;
    render();
    if (before !== board.up?.game_id) paper.querySelector(".up")?.scrollIntoView({ block: "nearest" });
  }

  function render() {
    if (!board) return;
    const { up } = side() ?? board;
    const [waiting, unsent, last] = [outbox.waiting(path), outbox.unsent(path), lastGame()];
    const shown = Math.min(chosenGame ?? up?.game_number ?? board.game_count, board.game_count);
    const numbers = board.game_count > 1 ? board.bowlers[0].games.map((_, index) => index + 1) : [];
    /** @param {number} number */
    const choose = (number) => {
      chosenGame = number;
      render();
    };
    draw(
      tabs,
      numbers.map((number) =>
        button(`Game ${number}`, () => choose(number), {
          "aria-pressed": String(number === shown),
          "data-focus": number,
        }),
      ),
    );
    draw(
      paper,
      sheet(board, shown, [up], { onFrame: correctFrame, onBowler: (bowler) => bowlerMenu(path, bowler, shown) }),
    );
    draw(table, standings(board));
    say(status, turn(board, up));
    say(error, outbox.complaints.get(path) ?? "");
    say(queue, waiting.length ? `Sending: ${waiting.map(({ label }) => label).join(", ")}` : "");

    const undoable = waiting.length ? unsent?.label : last?.frames.at(-1)?.rolls.at(-1)?.mark;
    const whose = !waiting.length && board.bowlers.length > 1 && last ? `${last.bowler}'s ` : "";
    undoButton.textContent = undoable ? `Undo ${whose}${undoable}` : "Undo";
    undoButton.ariaDisabled = String(!undoable);
    entry.face(
      waiting.length ? "unknown" : up && rackOf(board.bowlers[up.bowler_number - 1].games[up.game_number - 1], up),
    );
  }

  onKey(signal, (key) => {
    if (key === "BACKSPACE") undo();
    return key === "BACKSPACE";
  });
  outbox.listener.onChange = render;
  outbox.listener.onSent = async (parcel, reply) => {
    if (parcel.board !== path || signal.aborted) return;
    // An undo answers with one game, which may be only part of the board.
    const state = parcel.path.startsWith(path) ? reply : await request("GET", path);
    if (!signal.aborted) show(asBoard(state));
  };
  return follow(path, signal, show);
}

/**
 * Leaves unchanged text alone, so that a screen reader does not repeat it.
 * @type {(element: Element, text: string) => void}
 */
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
