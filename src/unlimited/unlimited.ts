/** Star Wars: Unlimited as a game that a table can host. */

import { InputError } from '../core/input-error.ts';
import { onceEach } from '../core/once-each.ts';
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
import { checkSeats, type Ruleset, rulesetOf } from './rules/rulesets.ts';
import { type DefinedDeck, openGame } from './rules/setup.ts';
import type { Game } from './rules/state.ts';
import { asksAtOnce, resign, step, stepWith } from './rules/step.ts';
import { type Deck, leadersOf, type Setup } from './setup.ts';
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
const defined = onceEach(
  (deck: Deck): DefinedDeck => ({
    leaders: leadersOf(deck).map((id) => playable(id, 'a leader', ['leader'])),
    base: playable(deck.base, 'a base', ['base']),
    cards: deck.cards.map((id) => playable(id, 'in a draw deck', ['unit', 'upgrade', 'event'])),
  }),
);

function checkLeaders({ title, leaders }: Ruleset, deck: Deck, seat: number): void {
  const found = new Set(leadersOf(deck)).size;
  if (found === leaders && found === leadersOf(deck).length) return;
  const wanted = leaders === 2 ? 'two different leaders' : 'one leader';
  throw new InputError(`A deck for ${title} has ${wanted}, and that of seat ${seat} does not.`);
}

export const unlimited: Rules<Unlimited> = {
  seats: (setup) => setup.decks.length,
  start({ format, decks, first, chooser, secretLists }) {
    const ruleset = rulesetOf(format);
    checkSeats(ruleset, decks.length, 'decks');
    for (const [seat, deck] of decks.entries()) checkLeaders(ruleset, deck, seat);
    if (Math.max(first ?? 0, chooser ?? 0) >= decks.length)
      throw new InputError(`A game of ${decks.length} has no seat ${Math.max(first ?? 0, chooser ?? 0)}.`);
    const game = openGame(decks.map(defined), { first, chooser }, ruleset);
    if (secretLists) keepListsSecret(game, secretLists);
    return game;
  },
  copy: copyGame,
  sharingWith,
  step,
  stepWith,
  asksAtOnce,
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
