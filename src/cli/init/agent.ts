// Gives a coding agent the gate's skill and Stop hook.
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { parseJson } from '../../formats/json.js';
import { ParseError } from '../../formats/parse-error.js';
import { validate } from '../../formats/schema-faults.js';
import { orError } from '../../model/input-error.js';
import { isUnknown, unknown, type Unknown } from '../../model/unknown.js';
import { logLine } from '../../render/escape.js';
import skillTemplate from '../templates/skill.md';
import type { Scaffold } from './scaffold.js';
import { applicable, type Agent } from './setup.js';

const FILES: Record<Agent, { readonly skill: string; readonly settings: string }> = {
  claude: { skill: '.claude/skills/convergence-gate/SKILL.md', settings: '.claude/settings.json' },
  codex: { skill: '.agents/skills/convergence-gate/SKILL.md', settings: '.codex/hooks.json' },
};

export const COMMAND_ON_PATH = 'convergence-gate';
const COMMAND_IN_PROJECT = `node_modules/.bin/${COMMAND_ON_PATH}`;
const HOOK_SECONDS = 600;

/** How to start the CLI from the root. Never `npx`, which would fetch whoever's package has that name. */
export const commandIn = (root: string): string =>
  existsSync(path.join(root, COMMAND_IN_PROJECT)) ? COMMAND_IN_PROJECT : COMMAND_ON_PATH;

const settingsSchema = z.looseObject({
  hooks: z.looseObject({ Stop: z.array(z.unknown()).nullish() }).nullish(),
});
type AgentSettings = z.infer<typeof settingsSchema>;

/** Returns the steps that are left for the user. */
export async function addAgent(scaffold: Scaffold, agent: Agent, command: string): Promise<string[]> {
  const { skill, settings } = FILES[agent];
  await scaffold.create(skill, skillTemplate.replaceAll(`\`${COMMAND_ON_PATH}`, `\`${command}`));

  const hookAlone = settingsText(withHook({}, command));
  const before = await scaffold.create(settings, hookAlone);
  const after = isUnknown(before) ? before : textWithHook(before, command);
  if (!isUnknown(after) && after !== before) await scaffold.extend(settings, after);
  return applicable([
    isUnknown(after) &&
      `${settings} was left alone, since ${logLine(after.unknown)}. Add the Stop hook to it yourself:\n${hookAlone.trimEnd()}`,
    agent === 'codex' && 'In Codex, type /hooks and trust the Stop hook. Until then it does not run.',
  ]);
}

/** Settings that run the gate's hook already, with whatever options, stay as they are. */
function textWithHook(text: string, command: string): string | Unknown {
  const data = orError(ParseError, () => parseJson(text.trimEnd() || '{}'));
  if (data instanceof ParseError) return unknown(data.located);
  const checked = validate(settingsSchema, data);
  if (!('data' in checked)) return unknown(checked.faults()[0]?.text ?? 'its shape is not known');
  if (/convergence-gate\S* hook\b/.test(JSON.stringify(checked.data.hooks?.Stop ?? []))) return text;
  // The original is extended, since zod's copy has the keys in another order.
  return settingsText(withHook(data as AgentSettings, command), /^[ \t]+(?=")/m.exec(text)?.[0]);
}

function withHook(settings: AgentSettings, command: string): AgentSettings {
  // An agent may stop in any folder of any worktree.
  const folder = command === COMMAND_ON_PATH ? '' : '"$(git rev-parse --show-toplevel)"/';
  const entry = {
    hooks: [{ type: 'command', command: `${folder}${command} hook --pr`, timeout: HOOK_SECONDS }],
  };
  return { ...settings, hooks: { ...settings.hooks, Stop: [...(settings.hooks?.Stop ?? []), entry] } };
}

const settingsText = (settings: AgentSettings, indent = '  '): string =>
  `${JSON.stringify(settings, undefined, indent)}\n`;
