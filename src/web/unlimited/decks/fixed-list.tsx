/** Somebody's deck list, to read and to keep. */
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { type DeckList, type Entry, sizeOf } from '../../../unlimited/decks/deck-list.ts';
import { factsOf, nameOf } from '../../../unlimited/decks/lookup.ts';
import { PeekProvider, usePeek } from '../../kit/peek.tsx';
import { Aspects } from '../card/aspects.tsx';
import { LargeCard } from '../card/large-card.tsx';
import { addDeck } from './library/store.ts';

function Line({ id, count }: Entry): ReactNode {
  return (
    <li>
      <button type="button" {...usePeek(id)}>
        <b>{count}×</b>
        <span>{nameOf(id)}</span>
        <Aspects aspects={factsOf(id).aspects} />
      </button>
    </li>
  );
}

function Pile({ title, entries }: { title: string; entries: readonly Entry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>
        {title} <span className="muted">{sizeOf(entries)}</span>
      </h3>
      <ul>
        {entries
          .toSorted((a, b) => factsOf(a.id).cost - factsOf(b.id).cost)
          .map((entry) => (
            <Line key={entry.id} {...entry} />
          ))}
      </ul>
    </section>
  );
}

export function FixedList({ deck }: { deck: DeckList }): ReactNode {
  const [isSaved, setSaved] = useState(false);
  const heads = [...deck.leaders, deck.base ?? []].flat().map((id) => ({ id, count: 1 }));
  return (
    <PeekProvider card={LargeCard}>
      <div className="sideboard">
        <Pile title="Deck" entries={deck.main} />
        <div className="stack">
          <Pile title="Leader and base" entries={heads} />
          <Pile title="Sideboard" entries={deck.sideboard} />
          {isSaved ? (
            <p role="status">
              Saved in <Link href="/decks">your decks</Link>.
            </p>
          ) : (
            <button type="button" className="button" onClick={() => setSaved(!!addDeck(deck))}>
              Save to my decks
            </button>
          )}
        </div>
      </div>
    </PeekProvider>
  );
}
