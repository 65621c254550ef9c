/** Bases, outposts and attacks. */

import { at } from '../../core/at.ts';
import { gather } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { does, possessive, subject } from '../../core/text.ts';
import type { Card } from '../card.ts';
import { action, ask, type Context, named, outcome } from './context.ts';
import { defeat } from './defeat.ts';
import { leavePlay } from './piles.ts';
import { addAuthority, authorityOf, spend, spendable } from './pools.ts';
import { type CardOption, cardOption, type ModeOption } from './question.ts';
import type { InPlay, Player, State } from './state.ts';

export function isGuarded(state: State, seat: Seat): boolean {
  const sharers = state.seating.sharing[seat] as readonly Seat[];
  for (let i = 0; i < sharers.length; i++) {
    const { inPlay } = state.players[sharers[i] as Seat] as Player;
    for (let j = 0; j < inPlay.length; j++) if ((inPlay[j] as InPlay).card.type === 'outpost') return true;
  }
  return false;
}

export function basesOf(player: Player): CardOption[] {
  const bases: CardOption[] = [];
  player.inPlay.forEach(({ card }, index) => {
    if (card.isBase) bases.push(cardOption('pick', card, 'play', player.seat, index));
  });
  return bases;
}

/** While a side has an outpost, its other bases can be neither attacked nor targeted. */
export const isExposed = (card: Card, guarded: boolean): boolean => (guarded ? card.type === 'outpost' : card.isBase);

export const defenseOf = (card: Card, { armor }: Player): number =>
  armor === 0 ? card.defense : Math.max(1, card.defense + armor);

/** The opponents' bases that a player may target. */
export function exposedBases(state: State, player: Player): CardOption[] {
  return gather(player.reach.bases, (seat) =>
    basesOf(at(state.players, seat)).filter(({ card }) => isExposed(card, isGuarded(state, seat))),
  );
}

export function destroyBase(state: State, { seat, index }: CardOption): void {
  const owner = at(state.players, seat);
  const card = leavePlay(state, owner, index);
  if (card) (state.scenario?.decree?.scrapsDestroyedBases ? state.scrapHeap : owner.discard).push(card);
}

export function attackBase({ state, host, player }: Context, base: CardOption): void {
  const { card, price } = base;
  spend(state, player, 'combat', price);
  host.log?.(
    action(
      `${does(player.seat, 'destroy')} ${possessive(base.seat)} ${named(card)} with ${price} combat`,
      `${card.type}s`,
    ),
  );
  destroyBase(state, base);
}

const pairing = ({ seating }: State, attacker: Seat, target: Seat): number =>
  at(seating.head, attacker) * 8 + at(seating.head, target);

export function shieldOf(state: State, target: Seat): number {
  let shield = 0;
  const sharers = state.seating.sharing[target] as readonly Seat[];
  for (let i = 0; i < sharers.length; i++) {
    const { inPlay } = state.players[sharers[i] as Seat] as Player;
    for (let j = 0; j < inPlay.length; j++) shield += (inPlay[j] as InPlay).card.shield;
  }
  return shield;
}

/** All that one attacker sends in a turn is one attack, so a shield stops its share only once. */
export function shieldLeft(state: State, attacker: Seat, target: Seat): number {
  const shield = shieldOf(state, target);
  return shield && shield - state.absorbed.filter((pair) => pair === pairing(state, attacker, target)).length;
}

/** The combat that an all-out attack spends, which is no more than defeat takes, and the authority that it costs. */
export function fullAttack(state: State, player: Player, target: Seat): { combat: number; damage: number } {
  const shield = shieldLeft(state, player.seat, target);
  const combat = Math.min(spendable(state, player, 'combat'), authorityOf(state, target) + shield);
  return { combat, damage: Math.max(0, combat - shield) };
}

export function attackPlayer(context: Context, target: Seat, split: boolean): void {
  const { state, host, player } = context;
  const most = fullAttack(state, player, target).combat;
  const combat = split ? askAmount(context, target, most) : most;
  const stopped = Math.min(combat, shieldLeft(state, player.seat, target));
  spend(state, player, 'combat', combat);
  for (let i = 0; i < stopped; i++) state.absorbed.push(pairing(state, player.seat, target));
  addAuthority(state, target, stopped - combat);
  const left = authorityOf(state, target);
  host.log?.(action(`${does(player.seat, 'attack')} ${sideOf(state, target)} for ${combat} (${left} left)`));
  if (stopped > 0) host.log?.(outcome(`A shield stops ${stopped}`));
  if (left <= 0) defeat(state, host, target, 'played');
}

export const sideOf = (state: State, seat: Seat): string =>
  at(state.seating.sharing, seat).length > 1 ? `${possessive(seat)} team` : subject(seat);

function askAmount(context: Context, target: Seat, most: number): number {
  const amounts = Array.from(
    { length: most },
    (_, i): ModeOption => ({ kind: 'mode', key: `${i + 1}`, label: `${i + 1}` }),
  );
  return amounts.indexOf(ask(context, 'amount', `choose how much combat to send at ${subject(target)}`, amounts)) + 1;
}
