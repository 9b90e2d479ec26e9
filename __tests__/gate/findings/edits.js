// Pushes that change a file without changing its code.
const linesOf = (text) => text.trimEnd().split(/\r?\n/);
const textOf = (lines) => `${lines.join('\n')}\n`;

export const FORMATTERS = {
  indent: (text) => text.replace(/^(?=\S)/gm, '  '),
  quotes: (text) => text.replace(/['"]/g, (quote) => (quote === '"' ? "'" : '"')),
  crlf: (text) => text.replace(/\r?\n/g, '\r\n'),
  space: (text) => text.replace(/;$/gm, ';\n'),
  wrap: (text) => text.replace(/\((\S+)\);/g, '(\n  $1,\n);'),
  join: (text) => text.replace(/;\s*\n(?=[^\n]*[05]\);)/g, '; '),
};

export const format = (story, style, path = 'src/cart.js') =>
  story.push({ [path]: FORMATTERS[style](story.text(path)) });

export const rename = (story, to, from = 'src/cart.js') =>
  story.push({ [from]: null, [to]: story.text(from) });

/** Moves those lines into a new file. */
export function split(story, first, last, to, from = 'src/cart.js') {
  const lines = linesOf(story.text(from));
  const moved = lines.splice(first - 1, last - first + 1);
  return story.push({ [from]: textOf(lines), [to]: textOf(moved) });
}

/** Moves those lines to the end of their file. */
export function moveDown(story, first, last, path = 'src/cart.js') {
  const lines = linesOf(story.text(path));
  const moved = lines.splice(first - 1, last - first + 1);
  return story.push({ [path]: textOf([...lines, ...moved]) });
}

export const replace = (story, from, to, path = 'src/cart.js') =>
  story.push({ [path]: story.text(path).replace(from, to) });
