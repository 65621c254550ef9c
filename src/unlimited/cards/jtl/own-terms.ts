import { Flag } from '../../rules/flags.ts';
import { sum, tally } from '../../terms/amounts.ts';
import { flagging } from '../../terms/modifiers.ts';
import type { Amount, Filter, Target } from '../../terms/shapes.ts';
import { term } from '../../terms/tree.ts';

export const halvesPayments = term(
  'halvesPayments',
  flagging(Flag.halvesPayments, 'halve the resources that you pay for costs, rounded up'),
);

export const onAttackAbilitiesOf = term(
  'onAttackAbilitiesOf',
  (target: Target): Amount =>
    tally(
      (voice, plural) => `On Attack ${plural ? 'abilities' : 'ability'} that ${target.say(voice)} has`,
      (scope) =>
        sum(target.all(scope), (one) => one.now.triggers.filter(({ timings }) => timings.includes('On Attack')).length),
    ),
);

export const copyOf = term(
  'copyOf',
  (target: Target): Filter => ({
    form: 'filter',
    verb: (voice) => `are a copy of ${target.say(voice)}`,
    test: (one, scope) => target.all(scope).some(({ definition }) => definition === one.definition),
  }),
);
