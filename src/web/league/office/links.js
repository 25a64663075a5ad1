// Shows the office tab that shares the league's public link and the secretary's link.

import { linkTo } from "../../credentials.js";
import { t } from "../../i18n.js";
import { linkCards, showLink } from "./link-cards.js";
import { leaguePath } from "./requests.js";

const TEXTS = {
  forBowlers: t("office.share.for_bowlers_about"),
  publicLink: t("office.share.public_link_about"),
  manager: t("office.share.for_secretary"),
  forManager: t("office.share.for_secretary_about"),
  share: t("office.share.secretary"),
  link: t("office.share.secretary_link"),
  private: t("office.share.secretary_private"),
  noKey: t("office.share.no_key"),
  revoke: t("office.share.revoke"),
  revokeWarning: t("office.share.revoke_warning"),
  revoked: t("office.share.revoked"),
};

/** @param {League} league */
export const showPublicLink = (league) =>
  showLink(t("office.share.public_link"), linkTo(leaguePath(league)), TEXTS.publicLink);

/** @type {OfficeTab} */
export const linksTab = ({ league, refresh }) => linkCards(leaguePath(league), TEXTS, refresh);
