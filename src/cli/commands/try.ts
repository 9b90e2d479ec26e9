// Lets a reviewer or a prover see what the gate will make of its evidence. See docs/evidence.md#trying-evidence-first
import { tryEvidence } from '../../collect/evidence.js';
import type { ProjectFiles } from '../../evidence/command-runner.js';
import { readOfferedEvidence, type OfferedEvidence } from '../../formats/findings/answers.js';
import { isNewTest, type Evidence } from '../../model/evidence.js';
import { InputError } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import { evidenceState, transcript } from '../../render/item-facts.js';
import { localWorkspace } from '../../workspace/files.js';
import { baseOption, testReportsOption, withConfigOptions, type Command } from '../command.js';
import type { Context } from '../context.js';
import { localRunner, openLocal, type LocalOptions } from '../local.js';

interface TryOptions extends LocalOptions {
  readonly testReports?: string[];
}

const OUTPUT_CHARACTERS = 4000;

/** An answer's test that has no fix, and whose path is taken, can only be a kept test that the prover has adapted. */
function evidenceToRun({ evidence, answer }: OfferedEvidence, files: ProjectFiles): Evidence {
  const isAdapted =
    answer && isNewTest(evidence) && !evidence.fix?.length && evidence.file && files.has(evidence.file);
  return isAdapted ? { ...evidence, kept: { state: 'reproduced' } } : evidence;
}

async function tryFile(typed: string, options: TryOptions, context: Context): Promise<void> {
  const workspace = localWorkspace(context.cwd, { followLinksOut: true });
  const offers = (await workspace.read([typed], LIMITS.resultsBytes)).flatMap((file) => {
    if ('problem' in file) throw new InputError(file.problem);
    const { offers: inFile, problem } = readOfferedEvidence(file.path, file.text);
    if (problem !== undefined) throw new InputError(problem);
    return inFile;
  });
  const { root, config } = await openLocal(context, options);
  const runner = localRunner(context, root);
  const { tried, notes } = await tryEvidence(
    offers.map((offer) => evidenceToRun(offer, runner.files)),
    config,
    { runner, workspace, testReports: options.testReports ?? [], relayed: undefined },
  );
  for (const note of notes) context.tell(`note: ${note}`);

  const evidence = tried.map(({ result }, at) => ({ about: offers[at]?.about ?? '', ...result }));
  const expected = offers.map(({ answer }) => (answer === 'refuted' ? 'not_reproduced' : 'reproduced'));
  const confirmed = evidence.filter(({ state }, at) => state === expected[at]).length;
  const how = expected.includes('not_reproduced') ? 'came out as answered' : 'reproduced';
  const total =
    evidence.length === 0 ? `${typed} holds no evidence.` : `${confirmed} of ${evidence.length} ${how}.`;
  const topics = evidence.map((each) => ({
    line: `${each.about}: ${evidenceState(each)}. ${each.detail ?? ''}`,
    output: transcript(each.command, each.output, OUTPUT_CHARACTERS),
  }));
  context.printLines({ evidence }, [...topics, total]);
  if (evidence.length === 0 || confirmed < evidence.length) context.hold();
}

export function registerTry(program: Command, context: Context): void {
  withConfigOptions(program.command('try'))
    .description('run the evidence in a findings or proofs file on the working tree, and remember nothing')
    .argument('<file>', 'the findings or the answers')
    .addOption(testReportsOption())
    .addOption(baseOption())
    .examples('try proofs.json', 'try review.yml --format json')
    .action((file: string, options: TryOptions) => tryFile(file, options, context));
}
