// Shows links as QR codes and as text that can be copied.

import { ApiError, request } from "../api.js";
import { button, h, setText } from "../dom.js";
import { t } from "../i18n.js";

/** @type {(link: string, label: string) => Promise<HTMLImageElement>} */
export async function qrCode(link, label) {
  const src = URL.createObjectURL(await request("POST", "/qr", { body: new Blob([link]), download: true }));
  const image = h("img", { class: "qr", src, alt: t("share.qr_code", { label }) });
  await image.decode().catch(() => {
    // The reply was no picture, so it came from something in the way, such as a Wi-Fi login page.
    URL.revokeObjectURL(src);
    throw new ApiError();
  });
  return image;
}

/** Returns true if the page was opened on a loopback address, so that its links would not work on another device. */
export const isLocalAddress = () => /^(localhost|127\.|\[::1\])|\.localhost$/.test(location.hostname);

/** @type {(label: string, source: HTMLInputElement | HTMLTextAreaElement) => HTMLButtonElement} */
export function copyButton(label, source) {
  const copy = button(label, () => {
    source.select();
    // `navigator.clipboard` is not available over plain HTTP.
    setText(copy, t(document.execCommand("copy") ? "share.copied" : "share.selected"));
  });
  return copy;
}

/**
 * Builds a read-only field with a Copy button.
 * @type {(label: string, text: string) => HTMLElement}
 */
export function copyField(label, text) {
  const input = h("input", { value: text, readonly: true, "aria-label": label });
  return h("div", { class: "copyable" }, input, copyButton(t("share.copy"), input));
}

/** @type {(link: string, label: string) => Promise<HTMLElement>} */
export async function linkWithQrCode(link, label) {
  return h(
    "div",
    { class: "stack shared" },
    await qrCode(link, label),
    copyField(label, link),
    isLocalAddress() && h("p", { class: "error" }, t("share.local_address")),
  );
}
