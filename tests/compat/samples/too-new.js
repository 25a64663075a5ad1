// Each line uses something that at least one of the oldest browsers lacks.
[2, 1].toSorted();
[2, 1].map(String).toReversed();
[2, 1].with(0, 3);
[2, 1].findLast(Boolean);
/** @type {(game: Game) => unknown} */ export const last = (game) => game.frames.findLastIndex(Boolean);
/** @type {(game?: Game) => unknown} */ export const sorted = (game) => game?.frames.toSorted();
new Set().union(new Set());
new Map().keys().map(String);
Object.groupBy([], String);
Promise.withResolvers();
structuredClone({});
AbortSignal.any([]);
AbortSignal.timeout(1);
new AbortController().signal.throwIfAborted();
URL.canParse("/");
document.body.checkVisibility();
document.body.ariaLabel = "";
document.body.inert = true;
document.createElement("div").showPopover();
requestIdleCallback(() => {});
/(?<=a)b/.test("");
/[a]/v.test("");
export class Lane { static {} }
