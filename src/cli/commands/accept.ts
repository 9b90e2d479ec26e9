import { mergeRecords } from '../../gate/memory/merge.js';
import { currentBranch } from '../../git/branch.js';
import { nextParents, requireCheckout } from '../../git/checkout.js';
import { RoundStore } from '../../git/rounds.js';
import { InputError } from '../../model/input-error.js';
import { listed } from '../../text/wording.js';
import { hasWords } from '../../text/words.js';
import type { Command } from '../command.js';
import type { Context } from '../context.js';

async function accept(typed: readonly string[], reason: string, context: Context): Promise<void> {
  if (!hasWords(reason)) throw new InputError('--reason is empty. Say why the item need not hold the merge.');
  const checkout = await requireCheckout(context.cwd, context.env);
  const [head] = await nextParents(checkout);
  const store = new RoundStore(checkout, await currentBranch(checkout, head));
  const rounds = await store.read();
  if (rounds.memory.records.length === 0)
    throw new InputError(
      'This branch has no local rounds. Run "convergence-gate check", and copy the id from there.',
    );

  const record = mergeRecords(rounds.memory);
  const shown = record.shown ?? [];
  const ids = typed.map((id) => (shown.includes(id) ? id : id.toLowerCase()));
  const unknown = ids.filter((id) => !shown.includes(id));
  if (unknown.length > 0)
    throw new InputError(
      `No item of this branch's local rounds has the id ${listed(unknown)}. Copy it from "convergence-gate check". On a pull request, a maintainer comments "/gate accept".`,
    );

  const acceptance = { ids, reason: reason.replace(/\s+/g, ' ').trim(), at: new Date().toISOString() };
  await store.add(record, rounds.replaceable, {
    ...rounds,
    acceptances: [...rounds.acceptances, acceptance],
  });
  context.printLines(acceptance, [
    `Accepted ${listed(ids)} in the local rounds of this branch. That has no effect on any pull request.`,
  ]);
}

export function registerAccept(program: Command, context: Context): void {
  program
    .command('accept')
    .description('accept items in the local rounds; no pull request is affected')
    .argument('<id...>', 'the ids that "check" shows')
    .requiredOption('--reason <text>', 'why they need not hold')
    .examples('accept k3f9a2 --reason "Sale items get both discounts"')
    .action((ids: string[], { reason }: { reason: string }) => accept(ids, reason, context));
}
