/** All that differs between formats: who is on whose side, what they share, and whom they may attack. */
import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import type { Card } from '../card.ts';
import { CHALLENGES } from '../extras.ts';
import type { Setup } from '../setup.ts';
import type { Player, State } from './state.ts';

/** What never changes during a game. Play passes to the left, which is to the next seat. */
export interface Seating {
  readonly setup: Setup;
  /** The seats that take a turn together and win together. */
  readonly teams: readonly (readonly Seat[])[];
  readonly teamOf: readonly number[];
  /** For each seat, the seats with which it shares authority and outposts, itself first. */
  readonly sharing: readonly (readonly Seat[])[];
  /** For each seat, the lowest of those. */
  readonly head: readonly Seat[];
  /** For each seat, the seats with which it shares trade and combat, itself first; and whether any does. */
  readonly pooling: readonly (readonly Seat[])[];
  readonly pooled: boolean;
  readonly explorer: Card;
}

export function seatingFor(setup: Setup, explorer: Card): Seating {
  const { format, players, challenge } = setup;
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const inTeams = format === 'hydra' || format === 'emperor';
  let teams = inTeams ? [seats.slice(0, players / 2), seats.slice(players / 2)] : seats.map((seat) => [seat]);
  if (challenge) teams = [seats];
  const teamOf = seats.map((seat) => teams.findIndex((team) => team.includes(seat)));
  const groups = (together: boolean): Seat[][] =>
    seats.map((seat) => [
      seat,
      ...seats.filter((other) => together && other !== seat && teamOf[other] === teamOf[seat]),
    ]);
  const pooled = format === 'hydra' || challenge !== undefined;
  const sharing = groups(challenge ? CHALLENGES[challenge].sharedAuthority : pooled);
  const head = sharing.map((group) => Math.min(...group));
  return { setup, teams, teamOf, sharing, head, pooling: groups(pooled), pooled, explorer };
}

export const isEmperor = (seating: Seating, seat: Seat): boolean =>
  seating.setup.format === 'emperor' && seat % 3 === 1;

export const emperorOf = (seat: Seat): Seat => (seat < 3 ? 1 : 4);

export const USUAL_AUTHORITY = 50;
export const USUAL_HAND = 5;

export function startingAuthority(seating: Seating, seat: Seat): number {
  if (seating.setup.format === 'hydra') return seating.setup.players === 4 ? 75 : 100;
  return isEmperor(seating, seat) ? 60 : USUAL_AUTHORITY * at(seating.sharing, seat).length;
}

/** How many cards short of their hand size a player opens. */
export function openingShortfall(seating: Seating, placeInTurnOrder: number): number {
  if (placeInTurnOrder === 0) return 2;
  return placeInTurnOrder === 1 && seating.teams.length > 2 ? 1 : 0;
}

export const isOwnTurn = ({ seating, active }: State, { seat }: Player): boolean => seating.teamOf[seat] === active;

/** The nearest player still in the game: 1 looks to the left, -1 to the right. */
export function neighbour(state: State, seat: Seat, direction: 1 | -1): Player {
  const count = state.players.length;
  let other = at(state.players, (seat + direction + count) % count);
  while (other.out && other.seat !== seat) other = at(state.players, (other.seat + direction + count) % count);
  return other;
}

export function opponents(state: State, seat: Seat): Player[] {
  const { teamOf } = state.seating;
  return state.players.filter((other) => !other.out && teamOf[other.seat] !== teamOf[seat]);
}

function prey(state: State, seat: Seat): Player[] {
  const { format } = state.seating.setup;
  if (format === 'duel' || format === 'hunter' || format === 'first-blood') return [neighbour(state, seat, 1)];
  if (format !== 'emperor' || isEmperor(state.seating, seat)) return opponents(state, seat);
  const facing = at(state.players, 5 - seat);
  return [facing.out ? at(state.players, emperorOf(facing.seat)) : facing];
}

function baseOwners(state: State, seat: Seat): Player[] {
  const owners = prey(state, seat);
  const { format } = state.seating.setup;
  if (format !== 'hunter' && format !== 'first-blood') return owners;
  const right = neighbour(state, seat, -1);
  return owners.includes(right) ? owners : [...owners, right];
}

/** Whom a player may attack or target, outposts aside. It is asked at every action, so it is kept with the player. */
export interface Reach {
  /** The opponents themselves, for attacks and discards. */
  readonly players: readonly Seat[];
  /** The owners of the bases. */
  readonly bases: readonly Seat[];
}

export const NO_REACH: Reach = { players: [], bases: [] };

const edgeOf = ({ inPlay }: Player): number => inPlay.reduce((sum, { card }) => sum + card.defenseEdge, 0);

/** To be called once the starting cards are in play, and whenever somebody leaves the game. */
export function settleArmor(state: State): void {
  for (const player of state.players) {
    player.armor = opponents(state, player.seat).reduce((armor, rival) => armor - edgeOf(rival), edgeOf(player));
  }
}

/** To be called at the start, and whenever somebody leaves the game. */
export function settleReach(state: State): void {
  const seats = (players: readonly Player[]): Seat[] => players.map(({ seat }) => seat);
  for (const player of state.players) {
    const { seat, out } = player;
    player.reach =
      out || state.result ? NO_REACH : { players: seats(prey(state, seat)), bases: seats(baseOwners(state, seat)) };
  }
}

/** The teammates to whom a seat may pass a card. */
export function adjacentTeammates(state: State, seat: Seat): Player[] {
  const { teamOf } = state.seating;
  return state.players.filter(
    (other) => !other.out && Math.abs(other.seat - seat) === 1 && teamOf[other.seat] === teamOf[seat],
  );
}
