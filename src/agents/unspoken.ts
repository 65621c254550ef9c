/**
 * Prompts and options for a game played with `record: false`. Each holds what is cheap, and reads any other field
 * from the full prompt, which is made only then.
 */
import { at } from '../core/at.ts';
import type { GameTypes, PromptOption } from '../core/rules.ts';
import type { Moment } from './moment.ts';
import type { Playable } from './playable.ts';

class UnspokenOption<G extends GameTypes> {
  readonly key: string;
  readonly kind: string;
  readonly #prompt: UnspokenPrompt<G>;
  readonly #index: number;

  constructor(prompt: UnspokenPrompt<G>, index: number, key: string, kind: string) {
    this.#prompt = prompt;
    this.#index = index;
    this.key = key;
    this.kind = kind;
  }

  toJSON(): PromptOption {
    return at(this.#prompt.toJSON().options, this.#index);
  }
}

class UnspokenPrompt<G extends GameTypes> {
  readonly kind: string;
  readonly options: readonly UnspokenOption<G>[];
  readonly #here: () => Moment<G>;
  readonly #question: G['question'];
  #full: G['prompt'] | undefined;

  constructor(playable: Playable<G>, here: () => Moment<G>, question: G['question'], keys: readonly string[]) {
    const options: UnspokenOption<G>[] = [];
    for (let i = 0; i < keys.length; i++)
      options.push(new UnspokenOption(this, i, keys[i] as string, playable.optionKind(question, i)));
    this.#here = here;
    this.#question = question;
    this.kind = playable.promptKind(question);
    this.options = options;
  }

  toJSON(): G['prompt'] {
    this.#full ??= this.#here().told.prompt(this.#question.seat) as G['prompt'];
    return this.#full;
  }
}

/** Last in the chain of prototypes, so that it is reached only for a field that the object lacks. */
const READS_THE_REST = new Proxy(
  {},
  {
    get: (plain, name, asker: { toJSON(): object }) =>
      // `await` looks for `then`, and a printer reads fields of the prototypes too.
      typeof name === 'symbol' || name in plain || name === 'then' || !Object.hasOwn(asker, 'kind')
        ? Reflect.get(plain, name, asker)
        : Reflect.get(asker.toJSON(), name),
  },
);

for (const { prototype } of [UnspokenOption, UnspokenPrompt]) Object.setPrototypeOf(prototype, READS_THE_REST);

export const unspokenPrompt = <G extends GameTypes>(
  playable: Playable<G>,
  here: () => Moment<G>,
  question: G['question'],
  keys: readonly string[],
): G['prompt'] => new UnspokenPrompt(playable, here, question, keys) as unknown as G['prompt'];
