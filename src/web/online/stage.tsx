import { type ReactNode, Suspense } from 'react';
import { Loading } from '../kit/page.tsx';
import { type StageProps, useOffer } from './offers.ts';

/** The game's own page for a table that settles its decks there. */
export function Stage(props: StageProps): ReactNode {
  const offer = useOffer(props.table.terms.game);
  return <Suspense fallback={<Loading />}>{offer.Stage && <offer.Stage {...props} />}</Suspense>;
}
