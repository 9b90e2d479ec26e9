// The workflows in examples/ stand in for the one that `init` writes.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { ACTION, GATE_WORKFLOW } from '../../src/cli/templates/workflows.js';

const ROOT = new URL('../../', import.meta.url);
const read = (name) => parse(readFileSync(new URL(name, ROOT), 'utf8'));

describe.each(readdirSync(new URL('examples', ROOT)).filter((name) => name.endsWith('.yml')))(
  '%s',
  (name) => {
    const { on, jobs } = read(`examples/${name}`);

    test('runs on every event that can change the verdict', () => {
      const events = Object.keys(parse(GATE_WORKFLOW).on).filter((event) => event !== 'workflow_dispatch');
      expect(Object.keys(on)).toEqual(events);
      expect(on.pull_request.types).toContain('edited');
    });

    test('gives the gate its permissions, and only inputs that it has', () => {
      const step = jobs.gate.steps.find(({ uses }) => uses === ACTION);
      expect(jobs.gate.permissions).toEqual(parse(GATE_WORKFLOW).jobs.gate.permissions);
      expect(Object.keys(read('action.yml').inputs)).toEqual(
        expect.arrayContaining(Object.keys(step.with ?? {})),
      );
    });
  },
);
