/** A draft from one seat: the pack in hand, and the picks so far. One press reads a card, and a second takes it. */
import './draft.css';
import { type ReactNode, useEffect, useState } from 'react';
import type { Seat } from '../../../../core/rules.ts';
import { listed } from '../../../../core/text.ts';
import { factsOf, nameOf } from '../../../../unlimited/decks/lookup.ts';
import { ALL_PICKS, LEADER_PICKS, passesLeft, placeOf } from '../../../../unlimited/limited/draft.ts';
import type { PodView } from '../../../../unlimited/limited/pod.ts';
import { deckCardsIn, entriesOf } from '../../../../unlimited/limited/pool.ts';
import { PeekProvider } from '../../../kit/peek.tsx';
import { LargeCard } from '../../card/large-card.tsx';
import { AspectCounts, ByCost, CardChip } from '../by-cost.tsx';
import { CardTile } from '../card-tile.tsx';
import { CardWords } from '../card-words.tsx';
import { turnInWords } from './turn-words.ts';

interface DraftBoardProps {
  view: PodView;
  /** A spectator has none. */
  seat: Seat | undefined;
  names: readonly string[];
  /** The pick clock, if there is one. */
  clock?: ReactNode;
  onPick: (card: string) => void;
  /** Hears which card is being read, so that a clock may take that one. */
  onSelect?: (card: string) => void;
}

const chips = (ids: readonly string[]): ReactNode =>
  entriesOf(ids).map((entry) => <CardChip key={entry.id} entry={entry} />);

function Picks({ view: { set, picks } }: { view: PodView }): ReactNode {
  const cards = deckCardsIn({ set, cards: picks });
  const arena = (name: string): number => cards.filter((id) => factsOf(id).arena === name).length;
  return (
    <>
      <h2>
        Your picks <span className="muted">{picks.length}</span>
      </h2>
      <p className="chip-row">{chips(picks.filter((id) => !cards.includes(id)))}</p>
      <ByCost entries={entriesOf(cards)} />
      <p className="muted">
        Units: {arena('ground')} ground, {arena('space')} space. Other cards:{' '}
        {cards.length - arena('ground') - arena('space')}.
      </p>
    </>
  );
}

function Drafters({
  view: { leaders, waitingFor },
  seat,
  names,
}: Pick<DraftBoardProps, 'view' | 'seat' | 'names'>): ReactNode {
  const neighbour = (each: Seat): string | false => {
    if (seat === undefined || leaders.length === 2) return false;
    return each === (seat + 1) % leaders.length
      ? 'on your left'
      : seat === (each + 1) % leaders.length && 'on your right';
  };
  return (
    <details className="drafters" open={seat === undefined}>
      <summary>The other drafters’ leaders</summary>
      {[...leaders.entries()].map(
        ([each, { taken, offered }]) =>
          each !== seat && (
            <div key={each}>
              <b>{names[each]}</b>{' '}
              <small className="muted">
                {[neighbour(each), waitingFor.includes(each) && 'picking'].filter(Boolean).join(', ')}
              </small>
              <p className="chip-row">
                {chips(taken)}
                {offered.length > 0 && <small className="muted">choosing from</small>}
                {chips(offered)}
              </p>
            </div>
          ),
      )}
    </details>
  );
}

/** Drawn anew for each turn. */
function Pack({ view, names, onPick, onSelect }: DraftBoardProps): ReactNode {
  const { set, turn, pack, picks, picked, waitingFor } = view;
  const [place, setPlace] = useState<number>();
  const selected = picked ?? pack[place ?? -1];
  const { round, pick } = placeOf(turn);
  useEffect(() => void scrollTo(0, 0), []);
  const press = (pressed: number, card: string): void => {
    if (picked) return;
    setPlace(pressed);
    if (pressed === place) onPick(card);
    else onSelect?.(card);
  };
  const last = picks.at(-1);
  let hint = last ? `You took ${nameOf(last)}.` : 'Press a card to read it, and again to take it.';
  if (last && pick === 0) hint = `The last card came to you: ${nameOf(last)}.`;
  return (
    <div className="stack">
      <section
        className={`pool-cards draft-pack ${round === 0 ? 'large' : ''} ${passesLeft(round) ? 'from-right' : 'from-left'}`}
        aria-label="Pack"
      >
        {[...pack.entries()].map(([each, id]) => {
          const isChosen = picked ? each === pack.indexOf(picked) : each === place;
          return (
            <CardTile
              key={each}
              id={id}
              set={set}
              pressed={isChosen}
              className={picked && !isChosen ? 'passed' : ''}
              onClick={() => press(each, id)}
            />
          );
        })}
      </section>
      <div className="action-bar pick-bar">
        {selected && !picked ? (
          <CardWords id={selected} />
        ) : (
          <p className="muted" role="status">
            {picked
              ? `You take ${nameOf(picked)}. Waiting for ${listed(waitingFor.map((each) => names[each] ?? ''))}…`
              : hint}
          </p>
        )}
        {!picked && (
          <button
            type="button"
            className="button primary large"
            disabled={!selected}
            onClick={() => selected && onPick(selected)}
          >
            Pick
          </button>
        )}
      </div>
    </div>
  );
}

export function DraftBoard(props: DraftBoardProps): ReactNode {
  const { view, seat, names, clock } = props;
  const { turn, picks } = view;
  return (
    <PeekProvider card={LargeCard}>
      <div className="limited-heading draft-heading">
        <h2>
          {turnInWords(turn)}{' '}
          <small className="muted">{passesLeft(placeOf(turn).round) ? '← passing left' : 'passing right →'}</small>
        </h2>
        {clock}
        {seat !== undefined && turn >= LEADER_PICKS && (
          <div className="draft-tally">
            <p className="chip-row">{chips(picks.slice(0, LEADER_PICKS))}</p>
            <AspectCounts cards={picks.slice(LEADER_PICKS)} />
          </div>
        )}
        <progress aria-label="Picks made" value={turn} max={ALL_PICKS} />
      </div>
      {seat === undefined ? (
        <Drafters view={view} seat={seat} names={names} />
      ) : (
        <div className="with-aside">
          <Pack key={turn} {...props} />
          <aside className="panel stack" aria-label="Your picks">
            <Picks view={view} />
            <Drafters view={view} seat={seat} names={names} />
          </aside>
        </div>
      )}
    </PeekProvider>
  );
}
