/** The end of a command's help: `command.addHelpText('after', examples('check --dry-run'))`. */
export const examples = (...lines: string[]): string =>
  ['', 'Examples:', ...lines.map((line) => `  convergence-gate ${line}`)].join('\n');
