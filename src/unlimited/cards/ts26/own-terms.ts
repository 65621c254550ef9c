/** Terms that only a card or two of this set need. */

import type { Modifier } from '../../rules/ability.ts';
import { EventKind } from '../../rules/events.ts';
import { altering } from '../../terms/index.ts';
import type { Target } from '../../terms/shapes.ts';

/** An ability with further conditions, such as When Played/On Attack, comes without them. */
export const gainsWhenPlayedOf = (source: Target): Modifier =>
  altering(
    (voice) => `gain the When Played abilities of ${source.say(voice)}`,
    (draft, scope) => {
      for (const ability of source.all(scope).flatMap(({ now }) => now.triggers))
        if (ability.timings.includes('When Played'))
          draft.gained.push({ ...ability, events: EventKind.played, timings: ['When Played'] });
    },
  );
