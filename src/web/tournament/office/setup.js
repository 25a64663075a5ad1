// Shows the ready formats, and the short form that creates a tournament from one of them.

import { card, h, hint, mount } from "../../dom.js";
import { localDate } from "../../format.js";
import { language, t } from "../../i18n.js";
import { deviceTimeZone } from "../../league/office/common-fields.js";
import { createOnce } from "../../league/office/create.js";
import { persistInputs } from "../../parts/draft.js";
import { form } from "../../parts/forms.js";
import { noticeDialog } from "../../parts/simple-dialogs.js";
import { removeItem } from "../../storage.js";
import { officeAddress } from "../addresses.js";
import { FORMATS } from "./formats.js";
import { settingsFields } from "./settings-fields.js";

/** @type {(href: string, title: string, about: string) => HTMLElement} */
const formatLink = (href, title, about) =>
  h("li", {}, h("a", { class: "card", href }, h("strong", {}, title), h("small", {}, about)));

const formatList = () => [
  hint(t("director.setup.choose")),
  h(
    "ul",
    { class: "format-list" },
    Object.entries(FORMATS).map(([name, { title, about }]) => formatLink(`#/tournaments/new/${name}`, title, about)),
    formatLink("#/", t("director.format.school"), t("director.format.school_about", { format: t("format.school") })),
  ),
];

const warnOfLostEdits = () =>
  noticeDialog(t("director.setup.lost_edits_title"), h("p", {}, t("director.setup.lost_edits")));

/** @param {string} name */
function setupForm(name) {
  const format = FORMATS[name];
  const typedKey = `new-tournament.${name}.typed`;
  const attemptsKey = `new-tournament.${name}.tries`;
  const questions = format.fields();
  const settings = settingsFields({
    name: "",
    date: localDate(new Date()),
    start_time: "12:00",
    time_zone: deviceTimeZone(),
    currency: language === "ko" ? "KRW" : "USD",
    handicap_formula: format.hasHandicap ? { basis: 220, percent: 90, max: null } : null,
    notice: null,
  });

  async function create() {
    const { created, lacksEdits } = await createOnce(
      { ...settings.read(), events: questions.events() },
      "/tournaments",
      attemptsKey,
    );
    for (const key of [typedKey, attemptsKey]) removeItem(key);
    if (lacksEdits) addEventListener("hashchange", warnOfLostEdits, { once: true });
    location.replace(officeAddress(created, ""));
  }

  const element = form(
    [
      hint(format.about),
      h("section", { class: "card" }, settings.element),
      card(t("format.title"), questions.element),
      hint(t("director.setup.next")),
    ],
    h("button", { class: "primary big" }, t("director.setup.create")),
    create,
  );
  persistInputs(element, typedKey);
  settings.followPreset();
  return element;
}

/** @type {import("../../routes.js").View} */
export default function setupView(main, _signal, name) {
  const isChosen = Object.keys(FORMATS).includes(name);
  const title = isChosen ? FORMATS[name].title : t("director.setup.title");
  document.title = `${title} · tenpin`;
  const back = isChosen
    ? h("a", { href: "#/tournaments/new" }, t("director.setup.other_formats"))
    : h("a", { href: "#/tournaments" }, t("header.tournaments"));
  const heading = h("div", { class: "heading" }, h("h1", {}, title), back);
  mount(main, h("div", { class: "office narrow" }, heading, isChosen ? setupForm(name) : formatList()));
}
