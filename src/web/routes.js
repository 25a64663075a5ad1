// Lists the page's addresses, with the script and the style sheets that each one needs.

/**
 * Draws a page into `main`, and stops its work when `signal` aborts. `argument` is its route's first group.
 * @typedef {(main: HTMLElement, signal: AbortSignal, argument: string) => void | Promise<void>} View
 */

/**
 * @typedef {object} Route
 * @property {RegExp} address
 * @property {string} script Its default export is a `View`.
 * @property {string[]} styles
 * @property {boolean} [isWall] The page is a display that nobody types on.
 * @property {boolean} [keepsContent] Between two of its addresses, the view replaces its own content when it is ready.
 */

const WALL = { styles: ["sheet.css", "wall.css"], isWall: true };
const TOURNAMENT_MONEY = [
  "league/season-end/season-end.css",
  "tournament/public/bracket.css",
  "tournament/money/money.css",
];
const TOURNAMENT_RESULTS = ["league/public.css", "tournament/public/public.css", "tournament/public/bracket.css"];

/**
 * The first route that fits is used, and the last fits everything.
 * @type {Route[]}
 */
export const ROUTES = [
  {
    address: /^#(\/(?:games|matches)\/[\w-]+)(?:\?.*)?$/,
    script: "views/score.js",
    styles: ["sheet.css", "scoring.css"],
  },
  { address: /^#(\/(?:games|matches)\/[\w-]+)\/watch$/, script: "views/watch.js", ...WALL },

  { address: /^#(\/lanes\/[\da-f-]{36}|\/monitor(?:\/[\w-]+)?)\/?$/, script: "views/monitor.js", ...WALL },
  { address: /^#(\/lanes\/[\da-f-]{36})\/watch$/, script: "views/watch-lane.js", ...WALL },
  { address: /^#(\/lanes\/[\da-f-]{36})\/start$/, script: "views/guest.js", styles: ["views.css"] },
  { address: /^#\/lanes\//, script: "views/no-lane.js", styles: [] },
  { address: /^#\/desk$/, script: "views/desk.js", styles: ["desk.css"] },
  {
    address: /^#\/desk\/report(?:\?day=(.*))?$/,
    script: "desk/report/view.js",
    styles: ["print.css", "desk/report/report.css"],
  },
  {
    address: /^#\/leaders(?:\?.*)?$/,
    script: "leaders/view.js",
    styles: ["wall.css", "leaders/leaders.css"],
    isWall: true,
  },

  { address: /^#\/me(?:\?(.*))?$/, script: "views/link.js", styles: ["views.css"] },
  { address: /^#\/bowlers$/, script: "views/bowlers.js", styles: ["bowler.css"] },
  { address: /^#\/bowler\?((?:.*&)?name=[^&].*)$/, script: "views/bowler.js", styles: ["bowler.css"] },
  { address: /^#\/import$/, script: "import/view.js", styles: ["import.css"] },

  { address: /^#\/leagues\/?$/, script: "league/office/list.js", styles: ["league/office.css"] },
  { address: /^#\/leagues\/new$/, script: "league/office/setup.js", styles: ["league/office.css"] },
  {
    address: /^#\/leagues\/([\w-]+\/office(?:\/\w*(?:\/\d+)?)?)$/,
    script: "league/office/view.js",
    styles: ["print.css", "league/office.css", "league/money/money.css", "league/season-end/season-end.css"],
  },
  {
    address: /^#\/leagues\/([\w-]+\/office\/end\/(?:prizes|averages))$/,
    script: "league/season-end/sheets-view.js",
    styles: ["print.css", "league/season-end/season-end.css", "league/season-end/sheets.css"],
  },

  {
    address: /^#\/leagues\/[\w-]+\/recaps\/\d+(?:\/\d+)?$/,
    script: "league/recap/view.js",
    styles: ["league/recap.css"],
  },
  {
    address: /^#\/leagues\/[\w-]+/,
    script: "league/public/view.js",
    styles: ["print.css", "league/public.css", "league/paper.css", "league/season-end/season-end.css"],
    keepsContent: true,
  },

  { address: /^#\/tournaments\/?$/, script: "tournament/office/list.js", styles: ["league/office.css"] },
  {
    address: /^#\/tournaments\/new(?:\/(\w*))?$/,
    script: "tournament/office/setup.js",
    styles: ["league/office.css", "tournament/office/office.css"],
  },
  {
    address: /^#\/tournaments\/([\w-]+\/office(?:\/\w*(?:\/\d+){0,2})?)$/,
    script: "tournament/office/view.js",
    styles: [
      "print.css",
      "league/office.css",
      "league/recap.css",
      "tournament/scores/scores.css",
      "tournament/office/office.css",
      ...TOURNAMENT_MONEY,
      "tournament/club/club.css",
    ],
  },
  {
    address: /^#\/tournaments\/([\w-]+\/office\/(?:money\/(?:payouts|fees)|brackets\/\d+\/print\/\d+))$/,
    script: "tournament/money/sheets-view.js",
    styles: ["print.css", ...TOURNAMENT_MONEY, "league/season-end/sheets.css"],
  },
  {
    address: /^#(\/tournaments\/[\w-]+)\/monitor(?:\?.*)?$/,
    script: "tournament/public/monitor.js",
    styles: ["wall.css", ...TOURNAMENT_RESULTS, "tournament/public/monitor.css"],
    isWall: true,
  },
  {
    address: /^#\/tournaments\/[\w-]+/,
    script: "tournament/public/view.js",
    styles: ["print.css", ...TOURNAMENT_RESULTS, "league/paper.css", "tournament/public/paper.css"],
    keepsContent: true,
  },

  { address: /^/, script: "views/start.js", styles: ["views.css"] },
];
