/** Makes a game of a position: the action phase of round 1, with no history. */

import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import { factsById } from '../cards/all-facts.ts';
import { definitionOf } from '../cards/pool.ts';
import { type CardType, fullName } from '../facts.ts';
import { type Card, isToken, newCard } from '../rules/card.ts';
import type { Definition } from '../rules/definition.ts';
import { clearAway, markOut } from '../rules/elimination.ts';
import { refresh } from '../rules/refresh.ts';
import { rulesetOf } from '../rules/rulesets.ts';
import { featuresOf } from '../rules/setup.ts';
import { createCard, type Game, newGame, newSide, opponentsOf, sideOf } from '../rules/state.ts';
import { fasten } from '../rules/upgrades.ts';
import type { Pile } from '../rules/zones.ts';
import { putInForce } from './lasting-entries.ts';
import {
  CREDIT,
  FORCE,
  type Holder,
  idsIn,
  type LeaderEntry,
  leadersIn,
  type OwnedCard,
  type Position,
  type SidePosition,
} from './position.ts';
import { checkSeating } from './seating.ts';

export const isPlayableId = (id: string): boolean => definitionOf(id) !== undefined;

/** A card's name, or its id if there is no such card. */
export function nameOfId(id: string): string {
  const facts = factsById.get(id);
  return facts ? fullName(facts) : id;
}

function playable(id: string): Definition {
  const definition = definitionOf(id);
  if (definition) return definition;
  throw new InputError(factsById.has(id) ? `${nameOfId(id)} is not playable yet.` : `No card has the id "${id}".`);
}

function playableAs(id: string, place: string, ...types: CardType[]): Definition {
  const definition = playable(id);
  const { type } = definition.facts;
  if (!types.includes(type)) throw new InputError(`${nameOfId(id)} cannot be ${place}: its type is ${type}.`);
  return definition;
}

export function createInPile(game: Game, { card: id, owner }: OwnedCard, pile: Pile, seat: Seat): Card {
  const card = createCard(game, playableAs(id, `in the ${pile}`, 'unit', 'upgrade', 'event'), owner, pile);
  if (isToken(card)) throw new InputError(`${nameOfId(id)} cannot be in the ${pile}: it is a token.`);
  card.controller = seat;
  if (pile === 'hand' || pile === 'resources') card.known = 1 << seat;
  return card;
}

export function pileOf(side: SidePosition, pile: Pile, seat: Seat): readonly OwnedCard[] {
  if (pile === 'resources') return side.resources.cards;
  return (pile === 'deck' ? side[pile].toReversed() : side[pile]).map((card) => ({ card, owner: seat }));
}

export const PILES: readonly Pile[] = ['hand', 'discard', 'deck', 'resources'];

/** A leader in play is the same object as its side's leader. */
function createInPlay(game: Game, { card: id, owner }: OwnedCard, role: 'unit' | 'upgrade'): Card {
  const definition = playableAs(id, role === 'unit' ? 'a unit' : 'an upgrade', role, 'unit', 'leader');
  if (definition.facts.type !== 'leader') return createCard(game, definition, owner, 'play');
  const leader = sideOf(game, owner).leaders.find((one) => one.definition === definition);
  if (leader?.role !== 'leader')
    throw new InputError(`${nameOfId(id)} can be in play only once, as its owner's leader.`);
  leader.face = definition.back;
  leader.role = role;
  return leader;
}

function fillHolder(game: Game, card: Card, { damage, upgrades, captured }: Holder): void {
  card.damage = damage;
  for (const entry of upgrades) {
    const upgrade = createInPlay(game, entry, 'upgrade');
    upgrade.controller = entry.controller;
    fasten(upgrade, card);
    fillCaptives(game, upgrade, entry.captured ?? []);
  }
  fillCaptives(game, card, captured);
}

function fillCaptives(game: Game, card: Card, captured: readonly OwnedCard[]): void {
  card.captured = captured.map(({ card: id, owner }) => {
    const captive = createCard(game, playableAs(id, 'captured', 'unit'), owner, 'captured');
    captive.host = card;
    return captive;
  });
}

function fillSide(game: Game, written: SidePosition, seat: Seat): void {
  const side = sideOf(game, seat);
  side.base.epicUsed = written.base.epicUsed;
  fillHolder(game, side.base, written.base);
  for (const entry of written.units) {
    const unit = createInPlay(game, entry, 'unit');
    Object.assign(unit, { controller: seat, arena: entry.arena, exhausted: entry.exhausted });
    side.units.push(unit);
    fillHolder(game, unit, entry);
  }
  for (const pile of PILES)
    side[pile] = pileOf(written, pile, seat).map((card) => createInPile(game, card, pile, seat));
  side.ready = written.resources.ready;
  if (side.ready > side.resources.length)
    throw new InputError(`Player ${seat} has ${side.ready} ready resources, but only ${side.resources.length} in all.`);
  for (const id of [...(written.force ? [FORCE] : []), ...new Array<string>(written.credits).fill(CREDIT)])
    side.markers.push(createCard(game, playable(id), seat, 'play'));
}

function setLeader(leader: Card, written: LeaderEntry): void {
  if (written.deployed !== (leader.role !== 'leader'))
    throw new InputError(`${nameOfId(written.card)} must be "deployed" exactly when it is a unit or an upgrade.`);
  leader.epicUsed = written.epicUsed;
  if (written.deployed) return;
  leader.exhausted = written.exhausted;
  if (written.flipped) leader.face = leader.definition.back;
}

function setTurn(game: Game, { active, passed, passers, counters, lastPhase = false }: Position): void {
  const passing = passers ?? (passed ? opponentsOf(game, active).slice(-1) : []);
  game.passers = passing.reduce((bits, seat) => bits | (1 << seat), 0);
  game.blast = counters?.blast;
  game.plan = counters?.plan;
  game.isLastPhase = lastPhase;
}

function eliminateSides(game: Game, { players }: Position): void {
  for (const [seat, { eliminated }] of players.entries()) if (eliminated) markOut(game, seat);
  if (game.leaving !== 0 && !game.result) clearAway(game);
}

/**
 * Throws `InputError` for a position that cannot be. Power and HP follow from the cards, so those given are not read.
 * `ids` names every card that will ever be in the game, when edits are to bring more.
 */
export function loadPosition(position: Position, ids: Iterable<string> = idsIn([position])): Game {
  const { phase, active, initiative, initiativeTaken, winner, players } = position;
  checkSeating(position);
  if (phase !== 'action' && winner === undefined) throw new InputError('A position must be in the action phase.');
  let serials = 0;
  const sides = players.map((side, seat) =>
    newSide(
      newCard(++serials, playableAs(side.base.card, 'a base', 'base'), seat, 'play'),
      leadersIn(side).map(({ card }) => newCard(++serials, playableAs(card, 'a leader', 'leader'), seat, 'play')),
    ),
  );
  const game = newGame(sides, featuresOf([...ids].map(playable)));
  Object.assign(game, { next: 'action', round: 1, phase, active, initiative, initiativeTaken, serials });
  game.ruleset = rulesetOf(position.format);
  if (winner !== undefined) game.result = { winners: winner === 'draw' ? [] : [winner].flat(), reason: 'played' };
  for (const [seat, side] of players.entries()) fillSide(game, side, seat);
  for (const [seat, side] of players.entries())
    for (const [i, written] of leadersIn(side).entries()) setLeader(at(sideOf(game, seat).leaders, i), written);
  eliminateSides(game, position);
  setTurn(game, position);
  putInForce(game, position.lasting);
  refresh(game);
  return game;
}
