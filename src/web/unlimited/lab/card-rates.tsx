import type { ReactNode } from 'react';
import { type CardReport, gainOf, gainText } from '../../../sim/experiment.ts';
import { intervalText, rateText, type WinRate } from '../../../sim/rate.ts';
import { PeekProvider, usePeek } from '../../kit/peek.tsx';
import { LargeCard } from '../card/large-card.tsx';

function ScoreCell({ score }: { score: WinRate }): ReactNode {
  return (
    <td className="sim-rate" title={`${score.wins} of ${score.games} games`}>
      {rateText(score)} <small className="muted">{intervalText(score)}</small>
    </td>
  );
}

function CardRow({ card }: { card: CardReport }): ReactNode {
  const { id, name, copies, drawn, notDrawn } = card;
  const verdict = drawn.low > notDrawn.high ? 'ahead' : drawn.high < notDrawn.low ? 'behind' : 'even';
  return (
    <tr>
      <th scope="row">
        <button type="button" {...usePeek(id)}>
          <span className="muted">{copies}×</span> {name}
        </button>
      </th>
      <ScoreCell score={drawn} />
      <ScoreCell score={notDrawn} />
      <td className={`sim-gain ${verdict}`}>{gainText(gainOf(card))}</td>
    </tr>
  );
}

export function CardRates({ cards }: { cards: readonly CardReport[] }): ReactNode {
  return (
    <details className="sim-cards">
      <summary>Each card’s win rate, when drawn and when not</summary>
      <p className="muted">
        More cards are drawn in a long game, so a deck that wins long games flatters all its cards: compare them with
        each other. A difference is in bold where the two intervals do not meet.
      </p>
      <PeekProvider card={LargeCard}>
        <table className="sim-table">
          <thead>
            <tr>
              <th scope="col">Card</th>
              <th scope="col">Drawn</th>
              <th scope="col">Not drawn</th>
              <th scope="col">Gain</th>
            </tr>
          </thead>
          <tbody>
            {cards.map((card) => (
              <CardRow key={card.id} card={card} />
            ))}
          </tbody>
        </table>
      </PeekProvider>
    </details>
  );
}
