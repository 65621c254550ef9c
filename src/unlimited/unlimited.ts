/** Star Wars: Unlimited as a game that a table can host. */
import { InputError } from '../core/input-error.ts';
import type { Rules } from '../core/rules.ts';
import { factsById } from './cards/all-facts.ts';
import { definitionOf } from './cards/pool.ts';
import { checkpointOf, restoreCheckpoint } from './checkpoint.ts';
import { type CardType, fullName } from './facts.ts';
import { keepListsSecret } from './limited/secret-lists.ts';
import { copyGame } from './rules/copy.ts';
import type { Definition } from './rules/definition.ts';
import type { Question } from './rules/questions.ts';
import { redeal } from './rules/redeal.ts';
import { type DefinedDeck, openGame } from './rules/setup.ts';
import type { Game } from './rules/state.ts';
import { resign, step, stepWith } from './rules/step.ts';
import type { Deck, Setup } from './setup.ts';
import { sharingWith } from './sharing.ts';
import { foresee } from './view/foresight.ts';
import { keysOf } from './view/keys.ts';
import { promptOf } from './view/prompts.ts';
import type { UnlimitedPrompt, View } from './view/shapes.ts';
import { viewOf } from './view/view.ts';

export interface Unlimited {
  setup: Setup;
  state: Game;
  question: Question;
  prompt: UnlimitedPrompt;
  view: View;
}

function playable(id: string, place: string, types: readonly CardType[]): Definition {
  const facts = factsById.get(id);
  if (!facts) throw new InputError(`There is no card with the id "${id}".`);
  if (facts.token || !types.includes(facts.type))
    throw new InputError(`${fullName(facts)} (${facts.code}) cannot be ${place}.`);
  const definition = definitionOf(id);
  if (!definition) throw new InputError(`${fullName(facts)} (${facts.code}) is not playable yet.`);
  return definition;
}

/** A simulation starts many games with the same decks. */
const definedDecks = new WeakMap<Deck, DefinedDeck>();

function defined(deck: Deck): DefinedDeck {
  const result = definedDecks.get(deck) ?? {
    leaders: [playable(deck.leader, 'a leader', ['leader'])],
    base: playable(deck.base, 'a base', ['base']),
    cards: deck.cards.map((id) => playable(id, 'in a draw deck', ['unit', 'upgrade', 'event'])),
  };
  definedDecks.set(deck, result);
  return result;
}

export const unlimited: Rules<Unlimited> = {
  seats: (setup) => setup.decks.length,
  start({ decks, first, chooser, secretLists }) {
    if (decks.length !== 2) throw new InputError(`A game of Unlimited takes 2 decks, not ${decks.length}.`);
    const game = openGame(decks.map(defined), { first, chooser });
    if (secretLists) keepListsSecret(game, secretLists);
    return game;
  },
  copy: copyGame,
  sharingWith,
  step,
  stepWith,
  result: (game) => game.result,
  resign,
  keys: (_, question) => keysOf(question),
  prompt: promptOf,
  foresee,
  view: viewOf,
  redeal,
  checkpoint: checkpointOf,
  restore: restoreCheckpoint,
};
