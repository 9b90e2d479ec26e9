// The configuration that `init` writes: the template, without the keys that this set-up does not need.
import { parseDocument } from 'yaml';
import template from '../templates/config.yml';
import type { Setup } from './setup.js';

const PROVER_KEYS = [['regression'], ['evidence', 'prover'], ['evidence', 'new_tests'], ['evidence', 'ask']];
const SOURCES_EXAMPLE = /^# sources:\n.*\n/m;

export function configFor({ solo, prover, reviewers, runners }: Setup): string {
  const document = parseDocument(template);
  document.setIn(['humans', 'allow_author'], solo);
  for (const runner of runners) document.addIn(['evidence', 'runners'], runner);
  if (!runners.includes('cargo')) document.deleteIn(['evidence', 'timeout']);
  if (!prover) for (const keys of PROVER_KEYS) document.deleteIn(keys);

  const config = document.toString({ flowCollectionPadding: false });
  const sources = reviewers.map((login) => `  '${login}': { required: true }\n`).join('');
  return sources ? config.replace(SOURCES_EXAMPLE, `sources:\n${sources}`) : config;
}
