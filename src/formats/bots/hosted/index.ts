import type { Bot } from '../bot.js';
import { claude } from './claude.js';
import { coderabbit } from './coderabbit.js';
import { codex } from './codex.js';
import { copilot } from './copilot.js';
import { cursor } from './cursor.js';
import { gemini } from './gemini.js';
import { greptile } from './greptile.js';

/** The bots that are read with no configuration. docs/reviewers.md says how to add one. */
export const HOSTED_BOTS: readonly Bot[] = [claude, coderabbit, codex, copilot, cursor, gemini, greptile];
