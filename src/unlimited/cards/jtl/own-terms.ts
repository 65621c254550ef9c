import type { Attachment } from '../../rules/ability.ts';
import { Flag } from '../../rules/flags.ts';
import { addLasting } from '../../rules/lasting.ts';
import { sum, tally } from '../../terms/amounts.ts';
import { attachTo, self } from '../../terms/index.ts';
import { flagging } from '../../terms/modifiers.ts';
import type { Amount, Effect, Filter, Target } from '../../terms/shapes.ts';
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

const onlyAboard: Attachment = {
  kind: 'attachment',
  allows: (host, scope) => host === scope.self,
  say: () => 'can be attached only to the unit that picked it up',
};

/** A unit that is attached so keeps the restriction for as long as it is an upgrade (3.6.3b). */
export const pickUp = term('pickUp', (pilot: Target): Effect => {
  const attaching = attachTo(pilot, self);
  return {
    ...attaching,
    lasting: [onlyAboard],
    run(scope) {
      for (const one of pilot.all(scope)) if (one.role === 'unit') addLasting(scope, onlyAboard, 'game', one);
      return attaching.run(scope);
    },
  };
});
