// One simulated pull request, from its first review to its merge. The verdicts are the real engine's.
import { answering, NEW_TESTS } from '../../__tests__/gate/findings/provable.js';
import { Story } from '../../__tests__/support/story.js';
import { Code } from './code.js';
import { dice } from './dice.js';
import { REPRODUCE, Reviewer } from './reviewer.js';

/** With a prover, the settings are those of `init --prover`. */
const configOf = ({ kind, preset, scope, prover }) => ({
  preset,
  regression: { scope },
  sources: { review: { kind } },
  evidence: { commands: [REPRODUCE], ...(prover && { ...NEW_TESTS, ask: 'all' }) },
});

const withOutcome = ({ items }, wanted) => items.filter(({ outcome }) => outcome === wanted);

export class SimulatedPullRequest {
  #world;
  #policy;
  #dice;
  #code;
  #reviewer;
  #story;
  #asked = 0;

  constructor(world, policy, number) {
    this.#world = world;
    this.#policy = policy;
    this.#dice = dice(world.seed, number);
    const size = this.#dice.logNormal('size', world.size);
    this.#code = new Code(world, this.#dice, size);
    this.#reviewer = new Reviewer(world, this.#dice, this.#code, size);
    this.#story = new Story({ config: configOf(policy), change: this.#code.files });
  }

  async play() {
    for (let round = 1; ; round++) {
      let result = await this.#story.review(this.#reviewer.review(round), { runner: this.#runner });
      const objected = this.#objections(result);
      if (this.#policy.objectsTo === 'prover' && objected.length > 0)
        result = await this.#story.say(
          'author',
          objected.map((id) => `/gate dispute ${id} wrong`).join('\n'),
        );
      if (this.#policy.prover) result = await this.#askProver(result);
      const contested = withOutcome(result, 'blocking').filter(
        ({ id, evidence }) => objected.includes(id) && evidence?.state !== 'reproduced',
      );
      if (contested.length > 0 || result.status === 'human_needed')
        result = await this.#askPerson(result, [...contested, ...withOutcome(result, 'human')]);
      if (result.status === 'passed' || round > this.#policy.cap) return this.#outcome(round);
      if (round === this.#world.mostRounds) {
        // A person has had enough, and merges it as it is.
        this.#asked++;
        return this.#outcome(round);
      }
      this.#fix(withOutcome(result, result.status === 'human_needed' ? 'human' : 'blocking'), round);
    }
  }

  #outcome(rounds) {
    const proven = [...this.#code.concerns.values()].filter((concern) => concern.proven);
    return { rounds, asked: this.#asked, defects: this.#code.defects, proven };
  }

  /** A command or a new test is red until its concern is fixed, by the author or by the test's throw-away fix. */
  #runner = ({ args, texts }) =>
    this.#code.concerns.get(args.at(-1)).fixed || texts?.size > 1
      ? { output: 'PASSED' }
      : { exitCode: 1, output: 'FAILED' };

  /** The ids of the gaps that the author takes for wrong or fixed. The author objects to a concern once. */
  #objections(result) {
    const gaps = this.#policy.objectsTo ? withOutcome(result, 'blocking') : [];
    const objected = gaps.filter((item) => {
      const { name, kind, fixed, wasObjectedTo } = this.#reviewer.concernOf(item);
      const disagrees = fixed || this.#dice.chance(`objection to ${name}`, this.#world.objects[kind]);
      return disagrees && !wasObjectedTo && item.evidence?.state !== 'reproduced';
    });
    for (const item of objected) this.#reviewer.concernOf(item).wasObjectedTo = true;
    return objected.map(({ id }) => id);
  }

  /** Asked again about a concern, in whatever words, the prover gives the same answer. */
  async #askProver(result) {
    const proofs = result.items
      .filter(({ unproven, answer }) => unproven && !answer)
      .map((item) => {
        const concern = this.#reviewer.concernOf(item);
        const answer = concern.fixed
          ? 'refuted'
          : this.#dice.pick(`answer on ${concern.name}`, this.#policy.prover[concern.kind]);
        concern.proven ||= answer === 'proven';
        return {
          id: item.id,
          answer,
          reason: 'Simulated',
          ...(answer === 'proven' && { evidence: this.#testOf(concern) }),
        };
      });
    if (proofs.length === 0) return result;
    return this.#story.run({ ...answering(this.#story, ...proofs), runner: this.#runner });
  }

  #testOf({ name, place }) {
    const fix = [{ file: place.file, find: this.#code.textAt(place), replace: 'mended();' }];
    return { runner: 'words', file: `test/${name}.test`, test: name, source: name, fix };
  }

  /** The person accepts what they take for harmless or fixed, and leaves the rest to the author. */
  async #askPerson(result, items) {
    this.#asked++;
    const harmless = items.filter((item) => {
      const concern = this.#reviewer.concernOf(item);
      const errs = this.#dice.chance(`person on ${concern.name}`, this.#world.personErrs);
      return (concern.accepted = concern.fixed || (concern.kind === 'defect') === errs);
    });
    if (harmless.length === 0) return result;
    return this.#story.say('maintainer', harmless.map(({ id }) => `/gate accept ${id} harmless`).join('\n'));
  }

  #fix(items, round) {
    const flagged = items.map((item) => [
      this.#reviewer.concernOf(item),
      { file: item.file, line: item.line },
    ]);
    this.#code.fix(new Map(flagged), round);
    this.#story.push(this.#code.files);
  }
}
