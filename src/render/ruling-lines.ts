// A standing ruling as it is pasted into the configuration.
import type { Ruling } from '../model/config.js';

/** One entry of `rulings`. A JSON string is a YAML string too, whatever its words. */
export function rulingLines({
  finding,
  files,
  reason,
}: Pick<Ruling, 'finding' | 'reason'> & { readonly files: readonly string[] }): string {
  return Object.entries({ finding, files, reason })
    .map(([key, value], place) => `  ${place === 0 ? '-' : ' '} ${key}: ${JSON.stringify(value)}`)
    .join('\n');
}
