import { type ReactNode, useState } from 'react';
import { Random } from '../../../../core/random.ts';
import { copiesOf, type DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { openingOf, priceOf } from '../../../../unlimited/decks/statistics.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { randomHex } from '../../../kit/random-hex.ts';
import { ListedFace } from '../listed-face.tsx';

const DRAWN_EACH_ROUND = 2;

function dealt(list: DeckList): { cards: [copy: number, id: string][]; drawn: number } {
  const cards = [...copiesOf(list.main).entries()];
  Random.from(randomHex(8)).shuffle(cards);
  return { cards, drawn: openingOf(list).cards };
}

export function SampleHand({ list, onClose }: { list: DeckList; onClose: () => void }): ReactNode {
  const [{ cards, drawn }, setDeal] = useState(() => dealt(list));
  return (
    <Dialog title="Sample hand" wide onClose={onClose}>
      <div className="row">
        <button type="button" className="button primary" onClick={() => setDeal(dealt(list))}>
          New hand
        </button>
        <button
          type="button"
          className="button"
          disabled={drawn >= cards.length}
          onClick={() => setDeal({ cards, drawn: drawn + DRAWN_EACH_ROUND })}
        >
          Draw for the next round
        </button>
      </div>
      <ul className="card-tiles sample-hand">
        {cards.slice(0, drawn).map(([copy, id]) => (
          <li key={copy}>
            <ListedFace id={id} price={priceOf(factsOf(id), list)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
