// The forms of evidence that this repository allows, for whoever may hand some in.
import { NEW_TEST_BYTES } from '../../evidence/new-test.js';
import type { Config } from '../../model/config.js';
import { formatBytes } from '../../model/limits.js';
import { count } from '../../text/wording.js';
import { quoted } from './brief.js';

type EvidenceConfig = Config['evidence'];

const runnersOf = ({ runners, custom_runners }: EvidenceConfig): string[] => [
  ...runners,
  ...Object.keys(custom_runners),
];

export const takesNewTests = (config: EvidenceConfig): boolean =>
  config.new_tests && runnersOf(config).length > 0;

const allOf = (names: readonly string[]): string => names.map((name) => quoted(name)).join(', ');

/** As paragraphs of a brief. */
export function evidenceForms(config: EvidenceConfig): string[] {
  const runners = runnersOf(config);
  const existing =
    runners.length > 0
      ? 'A test that is already in the repository and fails: its `test`, `runner` and `file`, with `source` and `fix` null.'
      : "A test that fails in the test reports of this commit's CI run: its name as `test`, with the other keys null.";
  const command = `A command: \`{ "command": …, "expect": … }\`, where \`expect\` is text that it prints only while the defect is there. It runs with no shell, and must begin with one of: ${allOf(config.commands)}.`;
  return [
    runners.length > 0
      ? `Allowed runners: ${allOf(runners)}. The gate tries at most ${count(config.max, 'piece')} of evidence in a run, gives each command ${count(config.timeout, 'second')}, and installs nothing.`
      : 'This repository allows no test runner.',
    ...Object.entries(config.custom_runners).map(
      ([name, { run }]) => `The runner ${quoted(name)} starts ${quoted(run, 2000)} at the root.`,
    ),
    ...(takesNewTests(config)
      ? [...newTest(runners[0]), environment(config), 'Other evidence that the gate takes:']
      : ['New tests are not allowed here: the gate would not run one. It takes only:']),
    [existing, ...(config.commands.length > 0 ? [command] : [])].map((form) => `- ${form}`).join('\n'),
  ];
}

const environment = ({ env }: EvidenceConfig): string =>
  `The test gets an empty home folder, and no variables but its toolchain's${env.length > 0 ? ` and ${allOf(env)}` : ''}.`;

function newTest(runner: string | undefined): string[] {
  const example = {
    runner,
    file: 'the path of the test, from the root of the repository',
    test: 'the exact name of the one test in it',
    source: 'the whole text of the test file',
    fix: [
      { file: 'a file of the product', find: 'text that occurs exactly once in it', replace: 'the new text' },
    ],
  };
  return [
    'A new test is handed in as this `evidence`:',
    `\`\`\`json\n${JSON.stringify(example, null, 2)}\n\`\`\``,
    "`file` must not exist yet. Put it beside the project's own tests and name it like them, so that the runner finds " +
      `it and its imports work. \`source\` and \`fix\` may have ${formatBytes(NEW_TEST_BYTES)} together. The gate runs the test in a copy of the ` +
      'commit, where it must fail, then with the fix, where it must pass, and once more without. It then throws the fix away and keeps ' +
      'the test, so the test must pass for any correct fix, not only for yours.',
  ];
}
