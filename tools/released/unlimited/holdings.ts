/** What anyone can see of one side apart from its units: base, leader, resources and the size of its piles. */
import { add, type Features, Layout, shortfalls } from '../../../src/core/features.ts';
import type { Seat } from '../../../src/core/rules.ts';
import { type Card, costOf, hasFlag, remainingHp } from '../../../src/unlimited/rules/card.ts';
import { Flag } from '../../../src/unlimited/rules/flags.ts';
import type { Game, Side } from '../../../src/unlimited/rules/state.ts';
import { DEED_NAMES, profileOf } from './deeds.ts';
import { canStillAct, type Tempo } from './tempo.ts';

const BASE_STEPS = [4, 8, 13, 19];
const RESOURCE_STEPS = [4, 6, 8];
const HAND_STEPS = [1, 2, 4];
const DECK_STEPS = [4, 12];

export const HOLDINGS = new Layout();
const BASE = HOLDINGS.one('base HP');
const BASE_BELOW = HOLDINGS.each('base HP below', BASE_STEPS);
const BASE_EPIC = HOLDINGS.one('base has its Epic Action');
const RESOURCES = HOLDINGS.one('resources');
const RESOURCES_BELOW = HOLDINGS.each('resources below', RESOURCE_STEPS);
const BEHIND = HOLDINGS.one('resources behind the round');
const CREDITS = HOLDINGS.each('credits', ['all', 'first two']);
const FORCE = HOLDINGS.one('the Force');
const HAND = HOLDINGS.one('hand');
const HAND_BELOW = HOLDINGS.each('hand below', HAND_STEPS);
const DECK_BELOW = HOLDINGS.each('deck below', DECK_STEPS);
const LEADER_READY = HOLDINGS.one('leader ready');
const LEADER_WAITS = HOLDINGS.each('leader to deploy', ['now', 'next round', 'in two', 'later', 'rounds away']);
const LEADER_DEEDS = HOLDINGS.each('leader', DEED_NAMES);
const PROMISES = HOLDINGS.each('waiting effects', ['for this phase', 'for later']);
const INITIATIVE = HOLDINGS.each('initiative', ['held', 'settled']);

export function creditsOf({ markers }: Side): number {
  let credits = 0;
  for (let i = 0; i < markers.length; i++) if (hasFlag(markers[i] as Card, Flag.paysByDefeat)) credits++;
  return credits;
}

function describeLeader(x: Features, at: number, leader: Card, resources: number, acts: boolean): void {
  if (leader.role !== 'leader') return;
  if (acts && !leader.exhausted) x[at + LEADER_READY] = 1;
  for (const deed of profileOf(leader.face).inPlay) x[at + LEADER_DEEDS + deed] = 1;
  if (leader.epicUsed) return;
  const away = Math.max(acts ? 0 : 1, costOf(leader) - resources);
  const { power, hp } = leader.definition.facts;
  add(x, at + LEADER_WAITS + Math.min(3, away), power + hp);
  add(x, at + LEADER_WAITS + 4, away);
}

export function describeHoldings(x: Features, at: number, game: Game, tempo: Tempo, side: Side): void {
  const { base, leaders } = side;
  const seat: Seat = base.controller;
  const acts = canStillAct(tempo, seat);
  const resources = side.resources.length;
  x[at + BASE] = remainingHp(base);
  shortfalls(x, at + BASE_BELOW, BASE_STEPS, remainingHp(base));
  if (!base.epicUsed && base.now.actions.length > 0) x[at + BASE_EPIC] = 1;
  x[at + RESOURCES] = resources;
  shortfalls(x, at + RESOURCES_BELOW, RESOURCE_STEPS, resources);
  x[at + BEHIND] = Math.min(7, game.round + (game.next === 'round' ? 2 : 1)) - resources;
  const credits = creditsOf(side);
  x[at + CREDITS] = credits;
  x[at + CREDITS + 1] = Math.min(2, credits);
  x[at + FORCE] = side.markers.length - credits;
  x[at + HAND] = side.hand.length;
  shortfalls(x, at + HAND_BELOW, HAND_STEPS, side.hand.length);
  shortfalls(x, at + DECK_BELOW, DECK_STEPS, side.deck.length);
  for (let i = 0; i < leaders.length; i++) describeLeader(x, at, leaders[i] as Card, resources, acts);
  for (const { term, seat: owner, until } of game.lasting) {
    if (owner !== seat || term.kind === 'modifier') continue;
    if (until !== 'phase') add(x, at + PROMISES + 1, 1);
    else if (acts) add(x, at + PROMISES, 1);
  }
  if (tempo.initiative === seat) x[at + INITIATIVE + (tempo.isSettled ? 1 : 0)] = 1;
}
