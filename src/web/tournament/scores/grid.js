// Lists a stage's score cards a page at a time, and moves the typist from one card to the next as each is saved.

import { ApiError } from "../../api.js";
import { button, field, h, hint, redraw, setText } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { replayKeys, startBuffering, stopBuffering } from "../../league/recap/type-ahead.js";
import { alertLine, errorMessage, formDialog } from "../../parts/forms.js";
import { blockWhileSaving, boxesIn, boxToType, headRow, moveByKey } from "../../parts/score-grid.js";
import { roundCount } from "../public/draws.js";
import { scoreCard } from "./card.js";
import { cardsOf, cellsOf } from "./cards.js";
import { isInConflict, parseScore } from "./drafts.js";
import { applyFilters, filterMenus, keepFilters, openingFilters, validFilters } from "./filters.js";
import { saveScores } from "./save.js";
import { asDrawn, isHeadToHead, savedScore } from "./stage.js";

const CARDS_PER_PAGE = 20;

/**
 * @param {ShownStage} stage
 * @param {import("./drafts.js").Drafts} drafts
 * @param {(entries: EntrySheet[]) => void} onSaved It must call `show` with those entries in the stage.
 * @param {AbortSignal} signal
 */
export function scoreGrid(stage, drafts, onSaved, signal) {
  let filters = openingFilters(stage);
  let page = 0;
  /** @type {ScoreCard[]} */
  let listed = [];
  /** @type {ScoreCell | undefined} */
  let beingTyped;
  let isSaving = false;
  let receipt = "";

  const find = h("input", { type: "search", autocomplete: "off", placeholder: t("day.find_hint"), enterkeyhint: "go" });
  find.oninput = () => setFilters({ find: find.value });
  find.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    focusCard(listed.find((card) => cellsOf(card).length));
  };
  const menus = h("div", { class: "score-menus" });
  const list = h("div", { class: "recap-grid", onkeydown });
  const error = alertLine();
  const state = h("p", { role: "status" });
  const actions = h("div", { class: "actions" });
  for (const line of [error, state]) line.tabIndex = -1;
  const element = h(
    "section",
    { class: "card score-grid", "aria-label": t("day.tab") },
    h("div", { class: "score-filters" }, field(t("day.find"), find), menus),
    list,
    h("div", { class: "save-bar" }, error, state, actions),
  );

  /** @param {Partial<import("./filters.js").Filters>} changes */
  function setFilters(changes) {
    filters = { ...filters, ...changes };
    if (find.value !== filters.find) find.value = filters.find;
    keepFilters(stage, filters);
    page = 0;
    render();
  }

  /** @type {Omit<import("./card.js").CardContext, "stage">} */
  const context = {
    drafts,
    isBeingTyped: ({ entry, line, game }) =>
      entry === beingTyped?.entry && line === beingTyped.line && game === beingTyped.game,
    onTyped(cell, text) {
      drafts.type(stage, cell, text);
      beingTyped = cell;
      receipt = "";
      setText(error, "");
      render();
      keepBoxInView();
    },
    onLeft() {
      beingTyped = undefined;
      // A box also reports a change as it is being removed, which is no time to draw again.
      queueMicrotask(render);
    },
    onResolved(card, conflicts, keepsMine) {
      for (const own of conflicts) keepsMine ? drafts.overrule(stage, own) : drafts.remove(own);
      leaveEmptyList();
      render();
      if (keepsMine) save(card);
      else focusCard(card);
    },
  };

  function render() {
    filters = validFilters(stage, filters);
    listed = applyFilters(stage, cardsOf(stage, drafts), filters, drafts);
    page = Math.max(0, Math.min(page, Math.ceil(listed.length / CARDS_PER_PAGE) - 1));
    const cards = listed.slice(page * CARDS_PER_PAGE, (page + 1) * CARDS_PER_PAGE);
    const games = !isHeadToHead(stage) && cards[0]?.sides[0].games;
    redraw(menus, filterMenus(stage, filters, setFilters));
    redraw(
      list,
      games && h("div", { style: `--games: ${games.length}`, "data-key": "head" }, headRow(games)),
      h(
        "ul",
        {},
        cards.map((card) => scoreCard({ ...context, stage }, card)),
      ),
      !cards.length && hint(t(stage.sheet.entries.length ? "day.none_listed" : "day.no_entries")),
      pager(cards.length),
    );
    const count = drafts.all().length;
    const unsaved = count && (drafts.areKept() ? t("day.unsaved", { count }) : t("recap.draft_not_kept"));
    setText(state, isSaving ? t("recap.saving") : [receipt, unsaved].filter(Boolean).join(" "));
    redraw(
      actions,
      count > 0 && button(t("action.save"), () => save(), { class: "primary" }),
      count > 0 && button(t("recap.discard"), confirmDiscard, { class: "quiet" }),
    );
  }

  /** @param {number} count The cards on this page. */
  function pager(count) {
    const first = page * CARDS_PER_PAGE + 1;
    const last = first + count - 1;
    /** @param {number} step */
    const turn = (step) => () => {
      page += step;
      render();
      element.scrollIntoView();
    };
    return h(
      "div",
      { class: "score-pager", "data-key": "pager" },
      count < listed.length && [
        button(t("day.previous"), turn(-1), { disabled: !page }),
        h("span", {}, t("day.page", { first, last, total: listed.length })),
        button(t("day.next"), turn(1), { disabled: last === listed.length }),
      ],
      hasNextRound() && button(t("day.next_round"), showNextRound, { "data-key": "round" }),
    );
  }

  /** The browser takes a box for visible even when the bar with the Save button covers it. */
  const keepBoxInView = () => list.querySelector("input:focus")?.scrollIntoView({ block: "nearest" });
  const hasNextRound = () => filters.round !== "" && Number(filters.round) < roundCount(asDrawn(stage));
  const showNextRound = () => setFilters({ round: String(Number(filters.round) + 1) });

  /** The list of unsaved scores is of no use once there are none, so the other cards come back. */
  function leaveEmptyList() {
    if (filters.only === "unsaved" && !drafts.all().length) filters = { ...filters, only: "" };
  }

  function confirmDiscard() {
    return formDialog(
      t("recap.discard_title"),
      hint(t("day.discard_hint", { count: drafts.all().length })),
      t("recap.discard"),
      () => {
        drafts.all().forEach(drafts.remove);
        setText(error, "");
        leaveEmptyList();
        render();
      },
    );
  }

  /**
   * Turns to a card's page, and puts the focus where the typing goes on. Returns false if the card is not listed.
   * @param {ScoreCard | undefined} card
   */
  function focusCard(card) {
    const index = listed.findIndex(({ key }) => key === card?.key);
    if (index < 0) return false;
    page = Math.floor(index / CARDS_PER_PAGE);
    render();
    const drawn = list.querySelectorAll(".typed-card")[index % CARDS_PER_PAGE];
    const target = drawn.querySelector(".recap-conflict, [aria-invalid]") ?? boxToType(drawn);
    if (target instanceof HTMLElement) target.focus();
    keepBoxInView();
    return Boolean(target);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const drawn = /** @type {Element} */ (event.target).closest(".typed-card");
    const card = listed.find(({ key }) => key === drawn?.getAttribute("data-key"));
    if (!drawn || !card) return;
    /** @param {import("../../parts/score-grid.js").Box} box */
    function validate({ input }) {
      beingTyped = undefined;
      render();
      return !parseScore(input.value).error;
    }
    // A best of gains a game at a time, so the typist goes from one side's new box to the other's.
    const hasScore = cellsOf(card).map((cell) => savedScore(stage, cell) !== null);
    const isNewGame = !hasScore[boxesIn(drawn).findIndex(({ input }) => input === event.target)];
    const isPassedOver = (/** @type {number} */ place) => Boolean(stage.rules.best_of) && isNewGame && hasScore[place];
    // Enter stops at the end of a card, to save it. The arrows go on into the next.
    moveByKey(event, event.key === "Enter" && !event.shiftKey ? drawn : list, validate, () => save(card), isPassedOver);
    keepBoxInView();
  }

  /**
   * Goes on from a card that has been saved. `following` are the cards that were after it, since it may have left the list.
   * @type {(card: ScoreCard, following: ScoreCard[]) => boolean}
   */
  function moveOn(card, following) {
    const now = listed.find(({ key }) => key === card.key);
    // A best of that is not yet decided has gained a box.
    if (now && cellsOf(now).length > cellsOf(card).length) return focusCard(now);
    // Someone who looked an entry up by its number goes back to look up the next.
    const wasLookedUp = card.sides.some(
      ({ entry }) => String(entry.entry_number) === filters.find.trim().replace(/^#/, ""),
    );
    const keys = new Set(following.map(({ key }) => key));
    if (!wasLookedUp && focusCard(listed.find((other) => keys.has(other.key) && cellsOf(other).length))) return true;
    if (filters.find) {
      find.focus();
      find.select();
      return true;
    }
    const isRoundOver = listed.every(({ pairing }) => pairing?.status !== "open" && pairing?.status !== "tied");
    if (!hasNextRound() || !isRoundOver) return false;
    showNextRound();
    return focusCard(listed.find((other) => cellsOf(other).length));
  }

  /**
   * Puts the focus on the first card whose typing cannot be saved as it is.
   * @param {ScoreCard} [card]
   */
  function showProblem(card) {
    if (!card) setFilters({ only: "unsaved", find: "" });
    focusCard(
      card ??
        listed.find((other) =>
          drafts.among(cellsOf(other)).some((own) => parseScore(own.text).error || isInConflict(stage, own)),
        ),
    );
  }

  /** @param {ScoreCard} [card] Without one, everything that has been typed is saved. */
  async function save(card) {
    if (isSaving) return;
    const typed = () => (card ? drafts.among(cellsOf(card)) : drafts.all());
    const following = listed.slice(listed.findIndex(({ key }) => key === card?.key) + 1);
    const count = typed().length;
    beingTyped = undefined;
    if (typed().some(({ text }) => parseScore(text).error)) return showProblem(card);
    if (card && !count) return void moveOn(card, following);
    isSaving = true;
    setText(error, "");
    startBuffering({ keepsEveryEnter: true });
    render();
    /** @type {EntrySheet[] | null} */
    let saved = null;
    let isOffline = false;
    try {
      saved = await saveScores(() => ({ stage, typed: typed() }));
      if (saved) onSaved(saved);
      // The scores decide who meets whom next.
      if (saved && isHeadToHead(stage)) await stage.refresh();
    } catch (thrown) {
      setText(error, errorMessage(thrown));
      isOffline = thrown instanceof ApiError && !thrown.isPermanent;
    }
    isSaving = false;
    const keys = stopBuffering();
    if (signal.aborted) return;
    receipt = saved ? savedText(card, count) : "";
    leaveEmptyList();
    render();
    // With no network the typing goes on, and is kept. After a match it cannot, since its result decides which box is next.
    if (isOffline && card && !isHeadToHead(stage) && moveOn(card, following)) return replayKeys(keys);
    // A message takes the focus, so that someone who types on without looking up cannot overwrite this card.
    if (error.textContent) error.focus();
    else if (!saved) showProblem(card);
    else if (card && moveOn(card, following)) replayKeys(keys);
    else {
      state.focus();
      if (!isHeadToHead(stage)) await stage.refresh();
    }
  }

  blockWhileSaving(element, () => isSaving);
  signal.addEventListener("abort", stopBuffering);
  return {
    element,
    /** @param {ShownStage} latest */
    show(latest) {
      stage = latest;
      drafts.dropSaved(stage);
      render();
    },
    /** @param {number} round */
    showRound: (round) => filters.round && setFilters({ round: String(round) }),
  };
}

/** @type {(card: ScoreCard | undefined, count: number) => string} */
const savedText = (card, count) =>
  card
    ? t("day.saved_card", { names: formatList(card.sides.map(({ entry }) => entry.name)) })
    : t("day.saved", { count });
