// The JSON Schemas that constrain a model to a findings file or a file of answers, usable as they are by Claude and
// by Codex. `npm run schemas` makes them from findings/native-schema.ts.
import findings from '../../schemas/findings-output.schema.json' with { type: 'json' };
import proofs from '../../schemas/proofs.schema.json' with { type: 'json' };

export const OUTPUT_SCHEMAS: Readonly<Record<'findings' | 'proofs', object>> = { findings, proofs };
