/** Git calls a file binary when it has a NUL among its first bytes. */
const BINARY_PROBE_BYTES = 8000;

/** A file's text as UTF-8, or null for a binary. */
export const blobText = (bytes: Buffer): string | null =>
  bytes.subarray(0, BINARY_PROBE_BYTES).includes(0) ? null : bytes.toString();
