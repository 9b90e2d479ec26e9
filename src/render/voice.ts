import { commandText, logLine, markdownCommand, markdownText } from './escape.js';

/** How a sentence quotes things, so that one wording serves Markdown and plain text. */
export interface Voice {
  readonly text: (foreign: string) => string;
  /** Absent where nobody can give a `/gate` command. */
  readonly command?: (command: string) => string;
}

export const markdownVoice = (takesCommands: boolean): Voice => ({
  text: markdownText,
  ...(takesCommands && { command: markdownCommand }),
});

export const plainVoice = (takesCommands: boolean): Voice => ({
  text: logLine,
  ...(takesCommands && { command: (command: string) => `"${commandText(command)}"` }),
});
