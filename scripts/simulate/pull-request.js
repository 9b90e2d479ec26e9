// One simulated pull request: its defects, its reviewer and its author. The verdicts are the real engine's.
import { Story } from '../../__tests__/support/story.js';
import { dice } from './dice.js';

const REPRODUCE = 'node reproduce.js';

export class SimulatedPullRequest {
  #world;
  #policy;
  #dice;
  #story;
  /** The real defects in the code now, by title. */
  #defects = new Map();
  #lastChanges = [];
  #opinionsFixed = 0;

  constructor(world, policy, number) {
    this.#world = world;
    this.#policy = policy;
    this.#dice = dice(world.seed, number);
    const lines = (file) =>
      Array.from({ length: world.linesPerFile }, (_, line) => `step(${file}, ${line});\n`);
    const files = Array.from({ length: world.files }, (_, file) => [`src/${file}.js`, lines(file).join('')]);
    const config = {
      regression: policy.regression,
      sources: { review: { kind: policy.kind, required: true } },
      evidence: { commands: [REPRODUCE] },
    };
    this.#story = new Story({ config, change: Object.fromEntries(files) });
    for (let left = this.#dice.poisson('defects', world.defectsAtOpening); left > 0; left--)
      this.#addDefect(`defect${left}`, this.#somewhere(`defect${left}`));
  }

  async play() {
    const { abandonedAfter, outage } = this.#world;
    let reviews = 0;
    for (let round = 1; round <= abandonedAfter; round++) {
      // The author answers an outage by running the review again.
      const isDown = this.#dice.chance(`outage ${round}`, outage);
      const content = isDown ? { status: 'error', reason: 'Overloaded' } : this.#review(++reviews);
      const result = await this.#story.review(content, { runner: (command) => this.#reproduce(command) });
      if (result.status === 'passed' || round > this.#policy.cap) return this.#outcome(round, true);
      if (!isDown)
        this.#fix(
          result.items.filter(({ outcome }) => outcome === 'blocking'),
          reviews,
        );
    }
    return this.#outcome(abandonedAfter, false);
  }

  #outcome(rounds, merged) {
    return { rounds, merged, opinionsFixed: this.#opinionsFixed, defects: [...this.#defects.values()] };
  }

  #somewhere(name) {
    return {
      file: `src/${this.#dice.below(`file of ${name}`, this.#world.files)}.js`,
      line: 1 + this.#dice.below(`line of ${name}`, this.#world.linesPerFile),
    };
  }

  /** A title is one word of its own, so that no two findings match by accident. */
  #addDefect(title, place) {
    const provable = this.#dice.chance(`proof of ${title}`, this.#world.provable);
    this.#defects.set(title, { title, ...place, provable, reported: false });
  }

  #review(number) {
    const { noticed, opinions, opinionOnLastChange } = this.#world;
    const defects = [...this.#defects.values()];
    for (const defect of defects)
      defect.reported ||= this.#dice.chance(`review ${number} sees ${defect.title}`, noticed);
    const findings = defects
      .filter(({ reported }) => reported)
      .map(({ title, file, line, provable }) => ({
        title,
        file,
        line,
        ...(provable && { evidence: { command: `${REPRODUCE} ${title}`, expect: 'FAILED' } }),
      }));
    for (let left = this.#dice.poisson(`opinions ${number}`, opinions); left > 0; left--) {
      const title = `opinion${left}in${number}`;
      const changed = this.#lastChanges[this.#dice.below(`change under ${title}`, this.#lastChanges.length)];
      const isOnChange = changed && this.#dice.chance(`aim of ${title}`, opinionOnLastChange);
      findings.push({ title, ...(isOnChange ? changed : this.#somewhere(title)) });
    }
    return findings;
  }

  #reproduce({ args }) {
    return this.#defects.has(args.at(-1)) ? { exitCode: 1, output: 'FAILED' } : { exitCode: 0, output: 'ok' };
  }

  /** One commit that changes the line of each blocker. The author cannot tell a defect from an opinion. */
  #fix(blockers, number) {
    const { fixFails, fixBreaks, breaksElsewhere } = this.#world;
    const files = {};
    for (const { title, file, line } of blockers) {
      const fix = `fix${number}of${title}`;
      const lines = (files[file] ?? this.#story.text(file)).split('\n');
      files[file] = lines.with(line - 1, `${fix}();`).join('\n');
      if (!this.#defects.has(title)) this.#opinionsFixed++;
      else if (!this.#dice.chance(`${fix} fails`, fixFails)) this.#defects.delete(title);
      if (this.#dice.chance(`${fix} breaks`, fixBreaks)) {
        const isElsewhere = this.#dice.chance(`reach of ${fix}`, breaksElsewhere);
        this.#addDefect(fix, isElsewhere ? this.#somewhere(fix) : { file, line });
      }
    }
    this.#lastChanges = blockers.map(({ file, line }) => ({ file, line }));
    this.#story.push(files);
  }
}
