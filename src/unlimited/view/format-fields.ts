/** What a format adds to a view or a position. The game for two has none of it. */
import type { Game } from '../rules/state.ts';
import type { View } from './shapes.ts';

type FormatFields = Pick<View, 'format' | 'passers' | 'counters' | 'lastPhase'>;

export function formatFieldsOf({ ruleset, sides, passers, blast, plan, isLastPhase }: Game): FormatFields | undefined {
  const { format } = ruleset;
  return (
    format && {
      format,
      passers: [...sides.keys()].filter((seat) => passers & (1 << seat)),
      ...(ruleset.counters && {
        counters: { ...(blast !== undefined && { blast }), ...(plan !== undefined && { plan }) },
      }),
      ...(isLastPhase && { lastPhase: true }),
    }
  );
}
