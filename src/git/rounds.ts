// A branch's rounds, in a folder inside the git directory. Each run adds a file and then removes those
// that it built on. So no lock is needed: runs that overlap leave a file each, and the next merges them.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { decodeRecord, encodeRecord } from '../formats/record.js';
import { oldestFirst } from '../history/timeline.js';
import { messageOf } from '../model/input-error.js';
import type { GateRecord, Memory } from '../model/record.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { jsonAs } from '../text/json.js';
import { continues, type Branch } from './branch.js';
import type { Checkout } from './checkout.js';

/** The folder as it was at one moment. */
export interface Rounds {
  readonly memory: Memory;
  /** The findings, proofs and test-report files of those rounds. */
  readonly inputs: readonly string[];
  readonly readings: readonly ReadStamp[];
  readonly acceptances: readonly LocalAcceptance[];
  readonly files: readonly string[];
  /** The files that the next record replaces. A file that cannot be read stays until a reset. */
  readonly replaceable: readonly string[];
}

export class RoundStore {
  readonly #checkout: Checkout;
  readonly #branch: Branch;
  readonly #folder: string;

  constructor(checkout: Checkout, branch: Branch) {
    this.#checkout = checkout;
    this.#branch = branch;
    // Hashed, since a branch's name may be too long for a file, or differ from another's only in case.
    const name = createHash('sha256').update(branch.ref).digest('hex').slice(0, 16);
    this.#folder = path.join(checkout.gateFolder, 'rounds', name);
  }

  async list(): Promise<string[]> {
    if (!existsSync(this.#folder)) return [];
    return (await readdir(this.#folder)).filter((name) => name.endsWith('.json')).sort();
  }

  async read(): Promise<Rounds> {
    const files = await this.list();
    const readable = new Map<string, StoredRound>();
    let lost: string | undefined;
    for (const name of files) {
      const file = path.join(this.#folder, name);
      const round = await readFile(file, 'utf8').then(parseRoundFile, (error: unknown) =>
        unknown(messageOf(error)),
      );
      if (!isUnknown(round)) readable.set(name, round);
      // Another run has replaced it meanwhile.
      else if (!(await this.list()).includes(name)) return this.read();
      else lost = `${path.relative(this.#checkout.root, file)} cannot be read: ${round.unknown}`;
    }
    const newest = await this.#newest(readable);
    const records = newest.map(({ record, stored_at }) => ({ record, storedAt: stored_at }));
    return {
      memory: lost === undefined ? { records } : { records, lost },
      inputs: [...readable.values()].flatMap(({ inputs }) => inputs),
      readings: latestOfEach(newest.flatMap(({ readings }) => readings)),
      acceptances: [
        ...new Map(newest.flatMap(({ acceptances }) => acceptances).map((each) => [each.at, each])).values(),
      ],
      files,
      replaceable: [...readable.keys()],
    };
  }

  async add(
    record: GateRecord,
    replaces: readonly string[],
    { inputs, readings, acceptances }: Pick<Rounds, 'inputs' | 'readings' | 'acceptances'>,
  ): Promise<void> {
    const round: z.infer<typeof roundFileSchema> = {
      version: 3,
      stored_at: new Date().toISOString(),
      branch: this.#branch,
      replaces: [...replaces],
      inputs: [...new Set(inputs)].sort(),
      readings: latestOfEach(readings),
      acceptances: [...acceptances],
      record: encodeRecord(record),
    };
    await mkdir(this.#folder, { recursive: true });
    await writeFileAtomic(
      path.join(this.#folder, `${randomUUID()}.json`),
      `${JSON.stringify(round, undefined, 2)}\n`,
    );
    await Promise.all(replaces.map((name) => rm(path.join(this.#folder, name), { force: true })));
  }

  /** The rounds of this very branch that no other builds on, oldest first. */
  async #newest(rounds: ReadonlyMap<string, StoredRound>): Promise<StoredRound[]> {
    const replaced = new Set([...rounds.values()].flatMap(({ replaces }) => replaces));
    const newest: StoredRound[] = [];
    for (const [name, round] of rounds) {
      if (!replaced.has(name) && (await continues(this.#checkout.git, this.#branch, round.branch)))
        newest.push(round);
    }
    return newest.sort((a, b) => oldestFirst(a.stored_at, b.stored_at));
  }
}

/** A findings or proofs file, as one write left it, and the commit on which a round first read that. */
const readStampSchema = z.object({ file: z.string(), stamp: z.string(), commit: z.hex() });
export type ReadStamp = z.infer<typeof readStampSchema>;

const latestOfEach = (readings: readonly ReadStamp[]): ReadStamp[] => [
  ...new Map(readings.map((reading) => [reading.file, reading])).values(),
];

/** What `convergence-gate accept` was told. */
const acceptanceSchema = z.object({ ids: z.array(z.string()), reason: z.string(), at: z.iso.datetime() });
export type LocalAcceptance = z.infer<typeof acceptanceSchema>;

const roundFileSchema = z.object({
  version: z.literal([1, 2, 3]),
  stored_at: z.iso.datetime(),
  branch: z.object({ ref: z.string(), origin: z.string().optional(), commit: z.string() }),
  /** The files whose records this one builds on. They are removed after it is written. */
  replaces: z.array(z.string()),
  /** The findings, proofs and test-report files of all rounds so far, from the root. */
  inputs: z.array(z.string()),
  /** Version 1 has none, and version 2 no acceptances. */
  readings: z.array(readStampSchema).default([]),
  acceptances: z.array(acceptanceSchema).default([]),
  record: z.string(),
});

type StoredRound = Omit<z.infer<typeof roundFileSchema>, 'version' | 'record'> & {
  readonly record: GateRecord;
};

export function parseRoundFile(text: string): StoredRound | Unknown {
  const parsed = jsonAs(roundFileSchema, text);
  if (!parsed) return unknown('it is damaged, or a newer version of the gate wrote it');
  const { version, record: encoded, ...round } = parsed;
  const record = decodeRecord(encoded);
  return isUnknown(record) ? record : { ...round, record };
}
