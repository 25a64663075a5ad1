// Lists the DOM APIs that the oldest browsers lack, of the kinds that the tscompat rule overlooks: static methods,
// members that an element inherits, and functions that a browser has never had. The facts are MDN's.

import data from "@mdn/browser-compat-data/forLegacyNode";
import browserslist from "browserslist";

const browsers = browserslist(undefined, { path: import.meta.dirname }).map((browser) => browser.split(" "));

function isMissing({ support }) {
  return browsers.some(([name, version]) => {
    const periods = [support[name]].flat().filter((period) => !period.flags && !period.prefix);
    return !periods.some(({ version_added }) => Number(String(version_added).replace("≤", "")) <= Number(version));
  });
}

/** Events and the details of a member have an underscore in their names, and are left out. */
function missingMembers(type, suffix = "") {
  return Object.entries(data.api[type])
    .filter(([name, member]) => new RegExp(`^[a-zA-Z]+${suffix}$`).test(name) && isMissing(member.__compat))
    .map(([name]) => name.replace(suffix, ""));
}

const message = "One of the browsers in .browserslistrc lacks it.";

export const missingGlobals = missingMembers("Window").map((name) => ({ name, message }));

export const missingProperties = [
  ...Object.keys(data.api).flatMap((object) =>
    missingMembers(object, "_static").map((property) => ({ object, property, message })),
  ),
  ...["Element", "HTMLElement"].flatMap((type) => missingMembers(type).map((property) => ({ property, message }))),
];
