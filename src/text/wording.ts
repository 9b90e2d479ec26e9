export const shortSha = (commit: string): string => commit.slice(0, 7);

/** "1 file", "2 files". */
export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** "a", "a and b", "a, b, c and 4 more". */
export function listed(names: readonly string[], most = 3): string {
  const parts = names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : [...names];
  const last = parts.pop() ?? '';
  return parts.length > 0 ? `${parts.join(', ')} and ${last}` : last;
}

/** At most `most` UTF-16 units, never ending in half a character. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

const SHOWN_CHARACTERS = 4000;

/** The end of a command's output, where the reason for a failure usually is. It never starts in half a character. */
export function endOf(output: string, most = SHOWN_CHARACTERS): string {
  const text = output.trim();
  return text.length <= most ? text : `…${text.slice(1 - most).replace(/^[\uDC00-\uDFFF]/, '')}`;
}

/** "2026-01-05 09:10 UTC". Seconds are rounded up, so that the time has passed when a clock shows it. */
export function toTheMinute(time: string): string {
  const minute = new Date(Math.ceil(Date.parse(time) / 60_000) * 60_000);
  return `${minute.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
