import { readFileSync } from 'node:fs';

export const readSample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
