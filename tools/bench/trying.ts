/** What a search pays to try one option: copy, perform, settle. Two builds take turns in one process. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { Random } from '../../src/core/random.ts';
import type { Host, Rules } from '../../src/core/rules.ts';
import type { Question } from '../../src/unlimited/rules/questions.ts';
import type { Game } from '../../src/unlimited/rules/state.ts';
import type { Deck } from '../../src/unlimited/setup.ts';
import type { Unlimited } from '../../src/unlimited/unlimited.ts';
import { processorSeconds } from './speed.ts';
import { CHECKOUT, decksNamed, TOURNAMENT } from './workloads.ts';

const GAMES = 40;
const WARM_UP_PASSES = 6;
const PASSES_A_ROUND = 3;
/** A search tries each option in several deals, so its position is in the processor's cache. */
const TRIES = 4;

export interface Trying {
  /** How many options one pass tries. Builds that play alike have the same number. */
  readonly options: number;
  /** Microseconds an option, in each round. */
  readonly costs: number[];
}

/** As one module, which is how a simulation runs the rules. */
async function rulesOf(checkout: string, name: string): Promise<Rules<Unlimited>> {
  const outDir = join(CHECKOUT, '.bundled', name);
  const ssr = join(checkout, 'dist/unlimited/unlimited.js');
  const rolldownOptions = { output: { topLevelVar: false } };
  await build({ configFile: false, publicDir: false, logLevel: 'warn', build: { ssr, outDir, rolldownOptions } });
  return (await import(pathToFileURL(join(outDir, 'unlimited.js')).href)).unlimited;
}

class RandomHost implements Host<Question> {
  readonly log = undefined;
  chance = Random.from('bench');
  /** The next answer, unless negative. */
  given = -1;
  first: Question | undefined;

  choose(question: Question): number {
    const { given } = this;
    this.first ??= question;
    this.given = -1;
    return given < 0 ? this.chance.below(question.options.length) : given;
  }

  chooseAll(questions: readonly Question[]): number[] {
    return questions.map(({ options }) => this.chance.below(options.length - 1));
  }

  chooseFirst(): never {
    throw new Error('Unlimited asks one seat for an action');
  }

  commit(): void {}
}

/** Returns a function that tries every legal action of every position in some random games, and counts them. */
function trierOf(rules: Rules<Unlimited>, decks: Deck[]): () => number {
  const host = new RandomHost();
  const positions: [Game, Question][] = [];
  for (let game = 0; game < GAMES; game++)
    for (const state = rules.start({ decks }); !state.result; rules.step(state, host)) {
      if (state.next !== 'action') continue;
      const position = rules.copy(state);
      host.first = undefined;
      rules.step(rules.copy(position), host);
      if (host.first) positions.push([position, host.first]);
    }
  return () => {
    let tried = 0;
    host.chance = Random.from('pass');
    for (const [position, question] of positions)
      for (let i = 0; i < TRIES * question.options.length; i++, tried++) {
        const option = i % question.options.length;
        if (rules.stepWith) rules.stepWith(rules.copy(position), question, option, host);
        else {
          host.given = option;
          rules.step(rules.copy(position), host);
        }
      }
    return tried;
  };
}

/** This build first. */
export async function timeTrying(rounds: number, against: string | undefined): Promise<Trying[]> {
  const decks = await decksNamed(TOURNAMENT);
  const builds = [await rulesOf(CHECKOUT, 'ours'), ...(against ? [await rulesOf(against, 'theirs')] : [])];
  const triers = builds.map((rules) => trierOf(rules, decks));
  const timed = triers.map((tryAll) => ({ tryAll, options: tryAll(), costs: [] as number[] }));
  for (const tryAll of triers) for (let pass = 0; pass < WARM_UP_PASSES; pass++) tryAll();
  for (let round = 0; round < rounds; round++)
    for (const { tryAll, options, costs } of timed) {
      const began = processorSeconds();
      for (let pass = 0; pass < PASSES_A_ROUND; pass++) tryAll();
      costs.push((1e6 * (processorSeconds() - began)) / (PASSES_A_ROUND * options));
    }
  return timed.map(({ options, costs }) => ({ options, costs }));
}
