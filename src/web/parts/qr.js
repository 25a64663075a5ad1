// Shows links as QR codes and as text that can be copied.

import { request } from "../api.js";
import { button, h } from "../dom.js";

/** @type {(link: string, label: string) => Promise<HTMLImageElement>} */
export async function qrCode(link, label) {
  const src = URL.createObjectURL(await request("POST", "/qr", { body: new Blob([link]), download: true }));
  const image = h("img", { class: "qr", src, alt: `QR code: ${label}` });
  await image.decode();
  return image;
}

/** Returns true if the page was opened on a loopback address, so that its links would not work on another device. */
export const isLocalAddress = () => /^(localhost|127\.|\[::1\])|\.localhost$/.test(location.hostname);

/**
 * Builds a read-only field with a Copy button.
 * @type {(label: string, text: string) => HTMLElement}
 */
export function copyField(label, text) {
  const input = h("input", { value: text, readonly: true, "aria-label": label });
  const copy = button("Copy", () => {
    input.select();
    // `navigator.clipboard` is not available over plain HTTP.
    copy.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  });
  return h("div", { class: "copyable" }, input, copy);
}

/** @type {(link: string, label: string) => Promise<HTMLElement>} */
export async function linkWithQrCode(link, label) {
  const warning =
    "This address works only on this computer. To reach other devices, open this page by the computer's name or address on the network.";
  return h(
    "div",
    { class: "stack shared" },
    await qrCode(link, label),
    copyField(label, link),
    isLocalAddress() && h("p", { class: "error" }, warning),
  );
}
