// Wraps a file that the user has chosen. The file is read into memory before it is uploaded, because a failed upload
// does not say whether the disk or the network was the cause.

import { t } from "../i18n.js";

const MAX_FILE_MIB = 32;

export class FileError extends Error {}

/** @type {(one: Uint8Array, other: Uint8Array) => boolean} */
const isSame = (one, other) => one.length === other.length && one.every((byte, index) => byte === other[index]);

export class ChosenFile {
  #file;
  /** @type {Uint8Array<ArrayBuffer> | undefined} */
  #bytes;

  /** @param {File} file */
  constructor(file) {
    this.#file = file;
    this.name = file.name;
  }

  /** Reads the file, and throws a `FileError` if it is too large, missing or changed since the first read. */
  async read() {
    // The size is checked here because the server would close the connection mid-upload, which looks like a network
    // error.
    if (this.#file.size > MAX_FILE_MIB * 2 ** 20)
      throw new FileError(t("import.file_too_large", { size: MAX_FILE_MIB }));
    const changed = t("import.file_changed");
    const buffer = await this.#file.arrayBuffer().catch((error) => {
      throw new FileError(error.name === "NotFoundError" ? t("import.file_gone") : changed);
    });
    const bytes = new Uint8Array(buffer);
    this.#bytes ??= bytes;
    // Some browsers refuse to read a changed file, but others return its new contents, so the bytes are compared too.
    if (!isSame(bytes, this.#bytes)) throw new FileError(changed);
    return new Blob([bytes]);
  }
}
