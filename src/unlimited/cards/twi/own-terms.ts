import type { Seat } from '../../../core/rules.ts';
import { isPresent, isUnitInPlay } from '../../rules/card.ts';
import { copyOf } from '../../rules/definition.ts';
import { announceEntry } from '../../rules/entering-play.ts';
import { Facet } from '../../rules/facets.ts';
import { Flag } from '../../rules/flags.ts';
import { named } from '../../rules/naming.ts';
import { refresh } from '../../rules/refresh.ts';
import type { Scope } from '../../rules/scope.ts';
import { opponentsOf, sideOf } from '../../rules/state.ts';
import { fasten } from '../../rules/upgrades.ts';
import { renew } from '../../rules/zones.ts';
import { tally } from '../../terms/amounts.ts';
import { onCards } from '../../terms/effect.ts';
import { flagging } from '../../terms/modifiers.ts';
import { a } from '../../terms/picks.ts';
import type { Description, Effect, Target } from '../../terms/shapes.ts';
import { term } from '../../terms/tree.ts';

export const attacksTwoUnits = term('attacksTwoUnits', flagging(Flag.attacksTwoUnits, 'can attack 2 units at once'));

export const largestEnemyForce = term(
  'largestEnemyForce',
  tally(
    (_, plural) => `unit${plural ? 's' : ''} of the opponent who controls the most`,
    ({ game, seat }) => Math.max(...opponentsOf(game, seat).map((opponent) => sideOf(game, opponent).units.length)),
  ),
);

export const reattachTo = term('reattachTo', (host: Target): Effect => {
  return onCards(host, {
    intent: 1,
    allows: (_, { self }) => self.next !== undefined && isPresent(self.next),
    say: (voice) => `attach this upgrade to ${host.say(voice)}`,
    act([unit], { game, self, seat }) {
      if (!unit || !self.next) return [];
      const upgrade = renew(game, self.next, 'play', seat);
      fasten(upgrade, unit);
      game.log?.(`${named(upgrade)} is attached to ${named(unit)}.`);
      refresh(game);
      announceEntry(game, [upgrade]);
      return [unit];
    },
  });
});

export const enterAsCopyOf = term('enterAsCopyOf', (original: Target): Effect => {
  return onCards(original, {
    intent: 0,
    allows: isUnitInPlay,
    say: (voice) =>
      `have it copy the printed attributes of ${original.say(voice)}, except that it gains the Clone trait and is not unique`,
    act([unit], { game, self }) {
      if (!unit) return [];
      game.log?.(`${named(self)} copies ${named(unit)}.`);
      self.definition = copyOf(unit.definition, self.definition, unit.now.printedPower, unit.now.printedHp);
      self.face = self.definition.front;
      self.arena = self.definition.facts.arena;
      game.changed |= Facet.cards;
      return [unit];
    },
  });
});

/** Clockwise from your left. */
export const oneOfEachOpponent = term('oneOfEachOpponent', (kind: Description): Target => {
  const one = a(kind);
  const opponents = ({ game, seat }: Scope): Seat[] => opponentsOf(game, seat);
  return {
    ...one,
    needs: (scope) => opponents(scope).length,
    say: (voice) => `${one.say(voice)} of each opponent`,
    pick: (scope, purpose) =>
      opponents(scope).flatMap((seat) => one.pick(scope, { ...purpose, only: (card) => card.controller === seat })),
  };
});
