// The pass itself: collect, evaluate, render, publish.
import type { Probes } from './gate/probes.js';
import type { Result } from './gate/result.js';
import type { Unknown } from './gate/unknown.js';
import type { CommandRunner, Host, Published, Publisher, Repository, Workspace } from './ports.js';
import type { Publication, Setting } from './render/publication.js';

export interface Ports {
  readonly host: Host;
  readonly repository: Repository;
  readonly workspace: Workspace;
  /** Where commands may not run, the reason. */
  readonly runner: CommandRunner | Unknown;
  /** Without one, nothing is written. */
  readonly publisher?: Publisher;
}

export interface RunOptions {
  readonly mode: 'full' | 'recheck';
  readonly setting: Setting;
  readonly configPath: string;
  readonly findings: readonly string[];
  readonly testReports: readonly string[];
  readonly probesFile?: string;
  /** The commit that the findings files speak of, when the event names one. */
  readonly expectedHead?: string;
}

export type Run =
  | { readonly overtakenBy: string }
  | {
      readonly result: Result;
      readonly probes: Probes;
      readonly publication: Publication;
      readonly published?: Published;
    };

export declare function runGate(ports: Ports, options: RunOptions): Promise<Run>;
