// What a step tells the runner: through its outputs file, and through commands in its log.

export function readOutputs(text) {
  const entries = text.matchAll(/^([^=<\n]+)(?:<<([^\n]+)\n([^]*?)\n\2|=([^\n]*))$/gm);
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]));
}

const unescaped = (text) => text.replace(/%(0A|0D|3A|2C|25)/g, decodeURIComponent);

/** A runner obeys `::name` at the start of a line and `##[name]` anywhere in it, unless told to stop. */
export function readCommands(log) {
  const commands = [];
  let resumeToken;
  for (const line of log.split(/\r\n?|\n/)) {
    const match = /^\s*::([^\s:]+) ?(.*?)::(.*)$/s.exec(line) ?? /##\[([^\s\]]+) ?(.*?)\](.*)$/s.exec(line);
    if (!match) continue;
    const [, name, settings, message] = match;
    if (resumeToken !== undefined) resumeToken = name === resumeToken ? undefined : resumeToken;
    else if (name === 'stop-commands') resumeToken = message;
    else {
      const properties = [...settings.matchAll(/([^=,]+)=([^,]*)/g)].map(([, key, value]) => [
        key,
        unescaped(value),
      ]);
      commands.push({ name, properties: Object.fromEntries(properties), message: unescaped(message) });
    }
  }
  return commands;
}
