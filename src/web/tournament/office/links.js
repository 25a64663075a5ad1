// Shares the tournament's public link and the director's link.

import { t } from "../../i18n.js";
import { linkCards } from "../../league/office/link-cards.js";
import { tournamentPath } from "../addresses.js";

const TEXTS = {
  forBowlers: t("director.share.for_bowlers"),
  publicLink: t("director.share.public_link"),
  manager: t("director.share.director"),
  forManager: t("director.share.for_director"),
  share: t("director.share.share"),
  link: t("director.share.link"),
  private: t("director.share.private"),
  noKey: t("director.share.no_key"),
  revoke: t("director.share.revoke"),
  revokeWarning: t("director.share.revoke_warning"),
  revoked: t("director.share.revoked"),
};

/** @param {DirectorContext} office */
export const tournamentLinks = ({ tournament, refresh }) => linkCards(tournamentPath(tournament), TEXTS, refresh);
