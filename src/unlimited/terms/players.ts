import type { Seat } from '../../core/rules.ts';
import type { Intent } from '../rules/ability.ts';
import { askSeat } from '../rules/questions.ts';
import type { Scope } from '../rules/scope.ts';
import { opponentsOf, seatsFrom } from '../rules/state.ts';
import type { Sayable, Voice } from '../rules/voice.ts';
import { possessiveOf } from './english.ts';
import type { Player, Target } from './shapes.ts';

const player = (text: string, all: Player['all'], chosen = false): Player => ({
  form: 'player',
  all,
  chosen,
  say: () => text,
});

export const you: Player = { form: 'player', all: ({ seat }) => [seat], say: (voice) => voice.you };
/** A choice, even with two players. In a condition or a trigger it means any opponent. */
export const anOpponent: Player = {
  ...player('an opponent', ({ game, seat }) => opponentsOf(game, seat), true),
  say: (voice) => (voice.you === 'you' ? 'an opponent' : 'their opponent'),
};
export const eachOpponent = player('each opponent', ({ game, seat }) => opponentsOf(game, seat));
export const aPlayer = player('a player', ({ game, seat }) => seatsFrom(game, seat), true);
export const eachPlayer = player('each player', ({ game }) => seatsFrom(game, game.active));
/** Who did what triggered the ability. */
export const thatPlayer = player('that player', ({ event }) => (event && event.seat >= 0 ? [event.seat] : []));

export const defendingPlayer = player('the defending player', ({ game, event }) => {
  const attack = event?.attack ?? game.attack;
  return attack ? [attack.defendingSeat] : [];
});

function playerOf(role: 'controller' | 'owner', target: Target): Player {
  return {
    form: 'player',
    all: (scope) => [...new Set(target.all(scope).map((card) => card[role]))],
    say: (voice) => `${possessiveOf(target.say(voice))} ${role}`,
  };
}

export const controllerOf = (target: Target): Player => playerOf('controller', target);
export const ownerOf = (target: Target): Player => playerOf('owner', target);

/** The seats meant, asking if that is a choice. */
export function seatsOf(who: Player, scope: Scope, term: Sayable, intent: Intent): readonly Seat[] {
  const seats = who.all(scope);
  return who.chosen ? [askSeat(scope, term, seats, intent)] : seats;
}

export const whose = (who: Player, voice: Voice): string => possessiveOf(who.say(voice));
