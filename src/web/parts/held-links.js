// Lists the bowlers whose links this phone holds.

import { friendLinks, ownLink } from "../credentials.js";
import { card, h } from "../dom.js";
import { bowlerLink } from "../format.js";
import { t } from "../i18n.js";

export function heldLinksCard() {
  const own = ownLink();
  const links = own ? [own, ...friendLinks()] : friendLinks();
  const rows = links.map((link) => {
    const kind = link.isRevoked ? t("link.kind_revoked") : t(link === own ? "header.my_page" : "link.kind_friend");
    const content = [h("strong", {}, link.name), " ", h("small", {}, kind)];
    return h("li", { "data-key": link.name }, h("a", { href: bowlerLink(link.name) }, content));
  });
  return rows.length > 0 && card(t("link.held"), h("ul", { class: "recent" }, rows));
}
