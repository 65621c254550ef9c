/** Both players' three decks, for the ban and for each pick. */
import '../limited.css';
import './trilogy.css';
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../../core/rules.ts';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { factsOf, nameOf } from '../../../../unlimited/decks/lookup.ts';
import { aspectsOf } from '../../../../unlimited/decks/statistics.ts';
import type { TrilogyView } from '../../../../unlimited/limited/variants.ts';
import { PeekProvider, usePeek } from '../../../kit/peek.tsx';
import { tintOf } from '../../card/art.ts';
import { Aspects } from '../../card/aspects.tsx';
import { CardArt } from '../../card/card-art.tsx';
import { LargeCard } from '../../card/large-card.tsx';

interface DeckProps {
  list: DeckList;
  /** Why it is out of play. */
  stamp: 'Banned' | 'Has won' | undefined;
  pressed: boolean;
  onClick: (() => void) | undefined;
}

function Deck({ list, stamp, pressed, onClick }: DeckProps): ReactNode {
  const [leader = ''] = list.leaders;
  return (
    <button
      type="button"
      className={`trilogy-deck ${tintOf(factsOf(leader))} ${stamp ? 'put-away' : ''}`}
      aria-pressed={pressed}
      aria-disabled={!onClick}
      {...usePeek(leader)}
      onClick={onClick}
    >
      <span className="art">
        <CardArt id={leader} />
      </span>
      <b>{factsOf(leader).title}</b>
      <small className="muted">{list.base && nameOf(list.base)}</small>
      <Aspects aspects={aspectsOf(list)} />
      {stamp && <span className={`stamp ${stamp === 'Banned' ? 'banned' : ''}`}>{stamp}</span>}
    </button>
  );
}

interface TrilogyBoardProps {
  view: TrilogyView;
  /** A spectator has none. */
  seat: Seat | undefined;
  names: readonly string[];
  /** Absent while the viewer is not asked. */
  onChoose: ((deck: number) => void) | undefined;
}

/** Draw it anew, by its key, for each ban and pick. */
export function TrilogyBoard({ view, seat, names, onChoose }: TrilogyBoardProps): ReactNode {
  const { step, decks, banned, picked, won } = view;
  const [selected, setSelected] = useState<number>();
  const own = seat ?? 0;
  const other = 1 - own;
  const target = step === 'ban' ? other : own;
  const settled = (step === 'ban' ? banned[other] : picked[own]) ?? undefined;
  const chosen = settled ?? selected;
  const stampOf = (owner: Seat, place: number): DeckProps['stamp'] =>
    won[owner]?.includes(place) ? 'Has won' : step !== 'ban' && banned[owner] === place ? 'Banned' : undefined;
  let question =
    step === 'ban'
      ? `Ban one of ${names[other]}’s decks. Both bans are shown together.`
      : 'Pick your deck. Both picks are shown together.';
  if (step === 'pick' && settled !== undefined)
    question = won[own]?.length
      ? 'You have one deck left, and must win with it.'
      : 'Your deck for this game is settled.';
  if (!onChoose) question = seat === undefined ? 'The players are choosing.' : `Waiting for ${names[other]}…`;
  const title = chosen === undefined ? '' : ` ${factsOf(decks[target]?.[chosen]?.leaders[0] ?? '').title}`;
  return (
    <PeekProvider card={LargeCard}>
      {[other, own].map((owner) => {
        const heading = owner === seat ? 'Your decks' : `${names[owner]}’s decks`;
        return (
          <section key={owner} className="stack trilogy-side" aria-label={heading}>
            <h2>{heading}</h2>
            <div>
              {[...(decks[owner] ?? []).entries()].map(([place, list]) => {
                const stamp = stampOf(owner, place);
                const isOpen = onChoose && owner === target && settled === undefined && !stamp;
                return (
                  <Deck
                    key={place}
                    list={list}
                    stamp={stamp}
                    pressed={step !== 'over' && owner === target && place === chosen}
                    onClick={isOpen ? () => setSelected(place) : undefined}
                  />
                );
              })}
            </div>
          </section>
        );
      })}
      {step !== 'over' && (
        <div className="action-bar opening-bar">
          <p className="card-words" role="status">
            {question}
          </p>
          {onChoose && (
            <button
              type="button"
              className="button primary"
              disabled={chosen === undefined}
              onClick={() => chosen !== undefined && onChoose(chosen)}
            >
              {step === 'ban' ? 'Ban' : 'Play'}
              {title}
            </button>
          )}
        </div>
      )}
    </PeekProvider>
  );
}
