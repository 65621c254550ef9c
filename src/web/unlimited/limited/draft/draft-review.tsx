/** Steps through a finished draft: each pack as it was, the card taken, and the one that a bot would have taken. */
import './draft.css';
import { type ReactNode, useMemo, useState } from 'react';
import { at } from '../../../../core/at.ts';
import { nameOf } from '../../../../unlimited/decks/lookup.ts';
import type { DraftView } from '../../../../unlimited/limited/draft.ts';
import { botPick } from '../../../../unlimited/limited/drafter.ts';
import { ratingOf } from '../../../../unlimited/limited/ratings.ts';
import { PeekProvider } from '../../../kit/peek.tsx';
import { LargeCard } from '../../card/large-card.tsx';
import { AspectCounts } from '../by-cost.tsx';
import { CardTile } from '../card-tile.tsx';
import { CardWords } from '../card-words.tsx';
import { ratings } from '../shipped-ratings.ts';
import { turnInWords } from './turn-words.ts';

const signed = (points: number): string => `${points < -0.05 ? '−' : '+'}${Math.abs(points).toFixed(1)}`;

export function DraftReview({ view: { set, seen, picks } }: { view: DraftView }): ReactNode {
  const steps = useMemo(
    () =>
      seen.flatMap((pack, turn) =>
        pack.length > 1
          ? { turn, pack, own: at(picks, turn), bots: botPick(set, pack, picks.slice(0, turn), ratings) }
          : [],
      ),
    [set, seen, picks],
  );
  const [index, setIndex] = useState(0);
  const [read, setRead] = useState<string>();
  const { turn, pack, own, bots } = at(steps, index);
  const goTo = (next: number): void => {
    setIndex(next);
    setRead(undefined);
  };
  const nextDifference = steps.findIndex((step, each) => each > index && step.own !== step.bots);
  const cards = pack.toSorted(
    (a, b) => Number(b === own) - Number(a === own) || Number(b === bots) - Number(a === bots),
  );
  const noteOf = (id: string, place: number): string => {
    const who = cards.indexOf(id) < place ? [] : [id === own && 'You', id === bots && 'Bot'].filter(Boolean);
    return [who.join(' and '), signed(ratingOf(ratings, set, id))].filter(Boolean).join(' ');
  };
  return (
    <PeekProvider card={LargeCard}>
      <p className="muted">
        The bot agrees with {steps.filter((step) => step.own === step.bots).length} of your {steps.length} picks. It
        judges each by the cards that you held then. The numbers are ratings: points of winning chance above an average
        card, aspects aside.
      </p>
      <div className="limited-heading draft-heading">
        <h2>{turnInWords(turn)}</h2>
        <AspectCounts cards={picks.slice(0, turn)} />
        <input
          type="range"
          aria-label="Pick"
          min={0}
          max={steps.length - 1}
          value={index}
          onChange={({ target }) => goTo(Number(target.value))}
        />
      </div>
      <section className="pool-cards review-pack" aria-label="Pack">
        {[...cards.entries()].map(([place, id]) => (
          <CardTile
            key={`${turn} ${place}`}
            id={id}
            set={set}
            note={noteOf(id, place)}
            className={place === 0 ? 'own-pick' : place === cards.indexOf(bots) ? 'bots-pick' : ''}
            onClick={() => setRead(id)}
          />
        ))}
      </section>
      <div className="action-bar opening-bar">
        {read ? (
          <CardWords id={read} />
        ) : (
          <p className="card-words" role="status">
            You took <b>{nameOf(own)}</b>. {own === bots ? 'So would the bot.' : `The bot would take ${nameOf(bots)}.`}
          </p>
        )}
        <button type="button" className="button" disabled={index === 0} onClick={() => goTo(index - 1)}>
          Back
        </button>
        <button type="button" className="button" disabled={nextDifference < 0} onClick={() => goTo(nextDifference)}>
          Next difference
        </button>
        <button
          type="button"
          className="button primary"
          disabled={index === steps.length - 1}
          onClick={() => goTo(index + 1)}
        >
          Next
        </button>
      </div>
    </PeekProvider>
  );
}
