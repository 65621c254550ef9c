/** Terms that only one card of this set needs. */
import type { Replacement } from '../../rules/ability.ts';
import { costOf } from '../../rules/card.ts';
import { EventKind } from '../../rules/events.ts';
import { Flag } from '../../rules/flags.ts';
import { sideOf } from '../../rules/state.ts';
import { condition } from '../../terms/conditions.ts';
import { flagging } from '../../terms/modifiers.ts';
import type { Amount, Condition, Player, Target } from '../../terms/shapes.ts';
import { term } from '../../terms/tree.ts';

export const mayStrikeLast = term(
  'mayStrikeLast',
  flagging(Flag.mayStrikeLast, 'may let the defender deal combat damage first'),
);

/** Unlike an immunity, this holds against its controller's own abilities too. */
export const neverChangesHands = term<Replacement>('neverChangesHands', {
  kind: 'replacement',
  events: EventKind.controlTaken,
  prevents: false,
  matches: ({ card }, { self }) => card === self,
  replace(event) {
    event.amount = 0;
  },
  say: (voice) => `Opponents can't take control of ${voice.self}.`,
});

/** After `given` was handed over for `taken`. Nobody, if the cheaper one did not change hands. */
export const takerOfTheCheaper = term(
  'takerOfTheCheaper',
  (given: Target, taken: Target): Player => ({
    form: 'player',
    say: () => 'whoever took the cheaper one',
    all(scope) {
      const [[mine], [theirs]] = [given.all(scope), taken.all(scope)];
      if (!mine || !theirs) return [];
      if (costOf(mine) < costOf(theirs)) return mine.controller === scope.seat ? [] : [mine.controller];
      return theirs.controller === scope.seat ? [scope.seat] : [];
    },
  }),
);

/** By combat or by an ability, since its latest attack began. */
export const damagedBaseInAttack = term(
  'damagedBaseInAttack',
  (attacker: Target): Condition =>
    condition(
      (voice) => `${attacker.say(voice)} damaged a base in that attack`,
      (scope) => {
        const { history } = scope.game;
        const began = history.findLastIndex(
          ({ kind, card }) => kind === EventKind.attacks && attacker.includes(card, scope),
        );
        return history
          .slice(began)
          .some(
            ({ kind, card, source }) =>
              kind === EventKind.damaged && card.role === 'base' && source && attacker.includes(source, scope),
          );
      },
    ),
);

/** The serial of the seventh oldest friendly unit, whose arrival made them seven. */
export const sinceSeventhUnit = term<Amount>('sinceSeventhUnit', {
  form: 'amount',
  say: () => 'since the seventh unit arrived',
  value: ({ game, seat }) =>
    sideOf(game, seat)
      .units.map(({ serial }) => serial)
      .sort((one, other) => one - other)[6] ?? 0,
});
