import { Argument } from 'commander';
import { OUTPUT_SCHEMAS } from '../../formats/output-schemas.js';
import type { Command } from '../command.js';
import type { Context } from '../context.js';

export function registerSchema(program: Command, context: Context): void {
  program
    .command('schema')
    .description("print the JSON Schema for a model's structured output")
    .addArgument(new Argument('<file>', 'the kind of file').choices(Object.keys(OUTPUT_SCHEMAS)))
    .examples('schema findings > findings.schema.json', 'schema proofs')
    .action((kind: keyof typeof OUTPUT_SCHEMAS) => {
      context.printJson(OUTPUT_SCHEMAS[kind]);
    });
}
