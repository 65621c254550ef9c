import { at } from '../../src/core/at.ts';
import type { Chooser } from '../../src/core/decision.ts';
import type { Random } from '../../src/core/random.ts';
import { unlimitedGame } from '../../src/table/games/unlimited.ts';
import { playableDefinitions } from '../../src/unlimited/cards/pool.ts';
import { watchInvariants } from '../../src/unlimited/check/invariants.ts';
import type { Action } from '../../src/unlimited/rules/actions.ts';
import { costOf, idOf } from '../../src/unlimited/rules/card.ts';
import { Facet } from '../../src/unlimited/rules/facets.ts';
import type { Question } from '../../src/unlimited/rules/questions.ts';
import { type MultiplayerFormat, rulesetOf } from '../../src/unlimited/rules/rulesets.ts';
import { allCards, type Game, isOut } from '../../src/unlimited/rules/state.ts';
import { knows } from '../../src/unlimited/rules/zones.ts';
import type { Unlimited } from '../../src/unlimited/unlimited.ts';
import { deckMaker } from './random-decks.ts';
import { BrokenInvariant, type Subject } from './subject.ts';

/** Dear cards are favoured, and passing is rare. During a truce so are attacks, so that resources can build up. */
function weightOf(action: Action, truce: boolean): number {
  if (action.kind === 'play') return 4 + 4 * costOf(action.card);
  if (action.kind === 'ability') return 10;
  return action.kind === 'attack' && !truce ? 12 : 1;
}

function chooseAction(actions: readonly Action[], truce: boolean, random: Random): number {
  let total = 0;
  for (const action of actions) total += weightOf(action, truce);
  let index = -1;
  for (let left = random.below(total); left >= 0; left -= weightOf(at(actions, index), truce)) index++;
  return index;
}

function notePlayed(question: Question, index: number, played: Set<string>): void {
  if (question.kind === 'action') {
    const action = at(question.options, index);
    if (action.kind === 'play' || action.kind === 'ability') played.add(idOf(action.card));
  } else if (question.kind === 'play') {
    const play = at(question.options, index);
    if (play !== 'done') played.add(idOf(play.card));
  }
}

function player(random: Random, played: Set<string>): Chooser<Unlimited> {
  const truceUntil = random.below(5) === 0 ? random.below(14) : 0;
  return (question, game) => {
    if (isOut(game, question.seat)) throw new BrokenInvariant('A player who is out is asked');
    const index =
      question.kind === 'action'
        ? chooseAction(question.options, game.round < truceUntil, random)
        : random.below(question.options.length);
    notePlayed(question, index, played);
    return index;
  };
}

function digest({ live, lasting, listens, watches, replaces, hasPlayRules }: Game): number {
  let hash = 0;
  const add = (value: number): void => {
    hash = Math.imul(hash ^ value, 0x01000193);
  };
  for (const { definition, power, hp, now } of live) {
    add(definition.number + (power << 12) + (hp << 20));
    add(now.flags);
    add(now.immunities);
    add(now.keywords + (now.raid << 20) + (now.restore << 26));
    add(now.abilities.length + (now.traits.length << 8) + (now.extraPilots << 16));
  }
  for (const value of [lasting.length, listens, watches, replaces, Number(hasPlayRules)]) add(value);
  return hash;
}

function alwaysRefresh(game: Game): void {
  game.features = { ...game.features, alwaysRefreshes: true };
  game.reads |= Facet.other;
}

/** `sets` are lower-case codes; all sets by default. Each set-up is of one of the `formats`, or else for two players. */
export function unlimitedSubject(
  sets?: readonly string[],
  formats: readonly MultiplayerFormat[] = [],
): Subject<Unlimited> {
  const playable = playableDefinitions.map(({ facts }) => facts).filter(({ token }) => !token);
  const pool = playable.filter(({ set }) => sets?.includes(set.toLowerCase()) ?? true);
  const randomDeck = deckMaker(
    pool,
    playable.filter(({ type }) => type === 'base'),
  );
  return {
    game: unlimitedGame,
    cards: pool.filter(({ type }) => type !== 'base').map(({ id }) => id),
    setup(random) {
      if (formats.length === 0) return { decks: [randomDeck(random), randomDeck(random)] };
      const format = at(formats, random.below(formats.length));
      const decks = Array.from({ length: 3 + random.below(2) }, () => randomDeck(random, rulesetOf(format).leaders));
      return { format, decks };
    },
    player,
    watch: (origin) => watchInvariants(origin, 'every round'),
    shortcuts: { forbid: alwaysRefresh, digest },
    unknownTo: (game, seat) => allCards(game).filter((card) => !knows(seat, card)).length,
  };
}
