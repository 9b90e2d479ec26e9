const SHOWN_CHARACTERS = 4000;

/** The end of a command's output, where the reason for a failure usually is. It never starts in half a character. */
export function endOf(output: string, most = SHOWN_CHARACTERS): string {
  const text = output.trim();
  return text.length <= most ? text : `…${text.slice(1 - most).replace(/^[\uDC00-\uDFFF]/, '')}`;
}
