// GitHub measures its limits in bytes of UTF-8.

const ELLIPSIS = '…';

/** The text, or as much of it as fits, never ending in half a character. */
export function clipBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = new Uint8Array(Math.max(maxBytes - Buffer.byteLength(ELLIPSIS), 0));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read) + ELLIPSIS;
}

/** Takes lines while they fit. It stops at the first that does not, so the rest are never rendered. */
export function takeLines(lines: Iterable<string>, maxBytes: number): { taken: string[]; whole: boolean } {
  const taken: string[] = [];
  let bytes = 0;
  for (const line of lines) {
    bytes += Buffer.byteLength(line) + 1;
    if (bytes > maxBytes) return { taken, whole: false };
    taken.push(line);
  }
  return { taken, whole: true };
}

export function* lazily<T>(values: Iterable<T>, render: (value: T) => string): Generator<string> {
  for (const value of values) yield render(value);
}
