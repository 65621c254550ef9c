import type { Seat } from '../../core/rules.ts';
import type { Intent } from '../rules/ability.ts';
import { type Card, without } from '../rules/card.ts';
import { defendingSeatOf } from '../rules/combat-damage.ts';
import { askSeat } from '../rules/questions.ts';
import { actingAs, type Scope } from '../rules/scope.ts';
import { isOut, opponentsOf, seatsFrom } from '../rules/state.ts';
import type { Sayable, Voice } from '../rules/voice.ts';
import { possessiveOf } from './english.ts';
import type { OnePlayer, Player, Target } from './shapes.ts';

const player = (text: string, all: Player['all']): Player => ({ form: 'player', all, say: () => text });
const onePlayer = (text: string, all: Player['all']): OnePlayer => ({ ...player(text, all), isOne: true });

export const you: OnePlayer = { ...onePlayer('you', ({ seat }) => [seat]), say: (voice) => voice.you };

/** One of them, chosen. In a condition or a trigger it is any one of them, taken alone. */
export const anOpponent: Player = {
  ...player('an opponent', ({ game, seat }) => opponentsOf(game, seat)),
  chosen: 1,
  say: (voice) => (voice.you === 'you' ? 'an opponent' : 'their opponent'),
};
export const eachOpponent = player('each opponent', ({ game, seat }) => opponentsOf(game, seat));
export const aPlayer: Player = { ...player('a player', ({ game, seat }) => seatsFrom(game, seat)), chosen: 1 };
export const eachPlayer = player('each player', ({ game }) => seatsFrom(game, game.active));
export const twoPlayers: Player = { ...eachPlayer, chosen: 2, say: () => 'each of 2 players of your choice' };

/** The one who acts before you. */
export const rightHandOpponent: OnePlayer = {
  ...onePlayer('', ({ game, seat }) => opponentsOf(game, seat).slice(-1)),
  say: (voice) => `${voice.your} right-hand neighbour`,
};

/** From the active player's left. Two players go on picking as they would for any effect on both. */
export const inPlayerOrder = (who: Player): Player => ({
  form: 'player',
  inTurn: true,
  all(scope) {
    const [{ game }, seats] = [scope, who.all(scope)];
    return game.sides.length > 2 ? seatsFrom(game, game.active + 1).filter((seat) => seats.includes(seat)) : seats;
  },
  say: (voice) => `${who.say(voice)} in player order`,
});

/** Who did what triggered the ability. */
export const thatPlayer = onePlayer('that player', ({ event }) => (event && event.seat >= 0 ? [event.seat] : []));

/** Of two defenders, that of the one that the ability is about, or whose base it is about, or else of the first. */
export const defendingPlayer = onePlayer('the defending player', ({ game, event }) => {
  const attack = event?.attack ?? game.attack;
  if (!attack) return [];
  const about = event?.card;
  const isMeant = (card: Card): boolean =>
    card === about || (about?.role === 'base' && about.controller === card.controller);
  return [defendingSeatOf(attack, attack.defenders.find(isMeant))];
});

function playerOf(role: 'controller' | 'owner', target: Target): OnePlayer {
  return {
    form: 'player',
    isOne: true,
    all: (scope) => [...new Set(target.all(scope).map((card) => card[role]))],
    say: (voice) => `${possessiveOf(target.say(voice))} ${role}`,
  };
}

export const controllerOf = (target: Target): OnePlayer => playerOf('controller', target);
export const ownerOf = (target: Target): OnePlayer => playerOf('owner', target);

/** The seats meant. If that is a choice, the ability's controller makes it (11.4.2). */
export function seatsOf(who: Player, scope: Scope, term: Sayable, intent: Intent): readonly Seat[] {
  const { game, controller } = scope;
  const all = who.all(scope);
  const seats = game.out === 0 ? all : all.filter((seat) => !isOut(game, seat));
  const { chosen = seats.length } = who;
  if (seats.length <= chosen) return seats;
  let rest = seats;
  while (seats.length - rest.length < chosen)
    rest = without(rest, askSeat(actingAs(scope, controller), term, rest, intent));
  return seats.filter((seat) => !rest.includes(seat));
}

export const whose = (who: Player, voice: Voice): string => possessiveOf(who.say(voice));
