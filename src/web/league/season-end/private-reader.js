// Follows the parts of a league that are private, of whose changes its public stream says nothing.

import { hasErrorCode, request } from "../../api.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { actionButton } from "../../parts/action-button.js";
import { cachingReader } from "../public/reader.js";

/**
 * @param {string[]} paths
 * @param {(replies: any[] | null) => void} show It gets null if this browser may not read them.
 */
export function privateReader(paths, show) {
  const reader = cachingReader();
  /** @type {SeasonAwards | undefined} */
  let readWith;
  let latestRead = 0;

  async function read() {
    const thisRead = ++latestRead;
    reader.expire(() => true);
    const replies = await Promise.all(paths.map(reader.get)).catch((error) => {
      if (hasErrorCode(error, "unauthorized", "forbidden")) return null;
      throw error;
    });
    if (thisRead === latestRead && !replies?.includes(null)) show(replies);
  }

  /**
   * Reads them whenever the awards have been fetched again, which is after every result and at least twice a minute.
   * @param {SeasonAwards} season
   */
  async function keepUpWith(season) {
    if (season !== readWith) await read();
    readWith = season;
  }

  function lockedNotice() {
    // Unlike the reader, a plain request asks for the key.
    const unlock = () => request("GET", paths[0]).then(read);
    return [h("p", {}, t("season_end.private")), h("div", {}, actionButton(t("key.unlock"), t("key.title"), unlock))];
  }
  return { read, keepUpWith, lockedNotice };
}
