import type { ReactNode } from 'react';
import { ABOUT_THE_DIFFERENCE, type CardReport, verdictOnCard } from '../../../sim/card-report.ts';
import { gainIntervalText, gainText, rateText } from '../../../sim/rate.ts';
import { PeekProvider, usePeek } from '../../kit/peek.tsx';
import { LargeCard } from '../card/large-card.tsx';

const TONES: Readonly<Record<string, string>> = { Helps: 'ahead', Hurts: 'behind' };

const shareText = (share: number | undefined): string => (share === undefined ? '–' : `${Math.round(100 * share)}%`);

function CardRow({ card }: { card: CardReport }): ReactNode {
  const { id, name, copies, drawn, notDrawn, played, resourced, difference } = card;
  const verdict = verdictOnCard(card);
  return (
    <tr>
      <th scope="row" title={`Won ${rateText(drawn)} when drawn, and ${rateText(notDrawn)} when not`}>
        <button type="button" {...usePeek(id)}>
          <span className="muted">{copies}×</span> {name}
        </button>{' '}
        {verdict && <small className={`sim-verdict ${TONES[verdict] ?? ''}`}>{verdict}</small>}
      </th>
      <td>{shareText(played)}</td>
      <td>{shareText(resourced)}</td>
      <td className={`sim-rate sim-gain ${TONES[verdict] ?? 'even'}`}>
        {gainText(difference?.gain)} <small className="muted">{gainIntervalText(difference)}</small>
      </td>
    </tr>
  );
}

export function CardRates({ cards }: { cards: readonly CardReport[] }): ReactNode {
  return (
    <PeekProvider card={LargeCard}>
      <table className="sim-table sim-card-rates">
        <thead>
          <tr>
            <th scope="col">Card</th>
            <th scope="col">Played</th>
            <th scope="col">Resourced</th>
            <th scope="col">Difference</th>
          </tr>
        </thead>
        <tbody>
          {cards.map((card) => (
            <CardRow key={card.id} card={card} />
          ))}
        </tbody>
      </table>
      <p className="muted">
        Played and resourced are shares of the times that a copy was seen. {ABOUT_THE_DIFFERENCE} Each card is measured
        against the rest of its deck.
      </p>
    </PeekProvider>
  );
}
