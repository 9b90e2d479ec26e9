// The record as text: one HTML comment, which GitHub stores whole and does not show.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type * as z from 'zod';
import { abridgements } from '../gate/memory/abridge.js';
import { messageOf } from '../model/input-error.js';
import { recordSchema, type GateRecord } from '../model/record.js';
import { unknown, type Unknown } from '../model/unknown.js';
import { version1Schema, version2Schema } from './record-migration.js';

const ENVELOPE = /^<!-- convergence-gate record v(\d+) ([A-Za-z0-9+/=]*) -->$/;
const MOST_DECODED_BYTES = 256 * 1024 * 1024;
/** Compressing is skipped when even this ratio would not do. */
const BEST_RATIO = 100;

const SCHEMAS = new Map<string | undefined, z.ZodType<GateRecord>>([
  ['1', version1Schema],
  ['2', version2Schema],
  ['3', recordSchema],
]);

/** Sheds detail until the text is at most `maxBytes` long. */
export function encodeRecord(record: GateRecord, maxBytes = Infinity): string {
  for (const candidate of abridgements(record)) {
    const json = JSON.stringify(candidate);
    if (json.length > maxBytes * BEST_RATIO) continue;
    const packed = brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } });
    const text = `<!-- convergence-gate record v${record.version} ${packed.toString('base64')} -->`;
    if (text.length <= maxBytes) return text;
  }
  throw new Error(
    `The record does not fit in ${maxBytes} bytes even without its findings. Ask for fewer manual tests and claims, or split the pull request.`,
  );
}

export function decodeRecord(text: string): GateRecord | Unknown {
  const [, version, packed] = ENVELOPE.exec(text.trim()) ?? [];
  if (packed === undefined) return unknown('it is not a record, or it was cut short');
  const schema = SCHEMAS.get(version);
  if (!schema) return unknown(`it has version ${version ?? ''}, which needs a newer release of the gate`);
  try {
    const json = brotliDecompressSync(Buffer.from(packed, 'base64'), { maxOutputLength: MOST_DECODED_BYTES });
    const stored: unknown = JSON.parse(json.toString());
    const { data, error } = schema.safeParse(stored, {
      jitless: true,
    });
    return data ?? unknown(`it is damaged at ${error.issues[0]?.path.join('.') ?? 'its top'}`);
  } catch (error) {
    return unknown(`it is damaged (${messageOf(error)})`);
  }
}
