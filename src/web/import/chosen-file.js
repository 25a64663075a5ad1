// A file from the person's disk. It is read before it is sent, since a failed upload does not say whether the disk or
// the network was at fault.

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

  /** What it held when it was chosen, whatever has become of it since. */
  asChosen() {
    return new Blob(this.#bytes && [this.#bytes]);
  }

  /** What it holds, provided that this is still what it held. */
  async read() {
    // The server would hang up in mid-upload, which looks like a lost network.
    if (this.#file.size > MAX_FILE_MIB * 2 ** 20)
      throw new FileError(`This file is larger than ${MAX_FILE_MIB} MiB. Split it, and import each part.`);
    const changed = "This file has changed on disk since you chose it. Choose it again.";
    const buffer = await this.#file.arrayBuffer().catch((error) => {
      const gone = "This file has been moved or deleted since you chose it. Choose it again.";
      throw new FileError(error.name === "NotFoundError" ? gone : changed);
    });
    const bytes = new Uint8Array(buffer);
    this.#bytes ??= bytes;
    // Some browsers refuse to read a changed file, and others read what it holds now.
    if (!isSame(bytes, this.#bytes)) throw new FileError(changed);
    return this.asChosen();
  }
}
