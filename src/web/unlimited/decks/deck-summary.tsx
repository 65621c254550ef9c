/** A deck at a glance, as the library, the picker and the paste box show it. */
import './decks.css';
import type { ReactNode } from 'react';
import { counted } from '../../../core/text.ts';
import { type DeckList, sizeOf } from '../../../unlimited/decks/deck-list.ts';
import type { FormatId } from '../../../unlimited/decks/formats.ts';
import { factsOf } from '../../../unlimited/decks/lookup.ts';
import { aspectsOf } from '../../../unlimited/decks/statistics.ts';
import type { UnreadLine } from '../../../unlimited/decks/unread.ts';
import { titleOf } from '../../../unlimited/decks/write.ts';
import { Icon } from '../../kit/icon.tsx';
import { tintOf } from '../card/art.ts';
import { Aspects } from '../card/aspects.tsx';
import { CardArt } from '../card/card-art.tsx';
import { unplayableIn } from './unplayable.ts';
import { verdictOn } from './verdict.ts';

export function Emblem({ id }: { id: string | undefined }): ReactNode {
  const facts = id ? factsOf(id) : undefined;
  return (
    <span className={`art emblem ${tintOf(facts ?? { aspects: [] })}`}>
      {facts ? <CardArt id={facts.id} /> : <Icon name="gi:card-draw" />}
    </span>
  );
}

interface DeckSummaryProps {
  list: DeckList;
  /** With one, it also says whether the deck is legal in it, and the first reason why not. */
  format?: FormatId | undefined;
  unread?: readonly UnreadLine[] | undefined;
  note?: string;
}

export function DeckSummary({ list, format, unread, note }: DeckSummaryProps): ReactNode {
  const verdict = format && verdictOn(list, format, unread);
  const [problem, ...others] = verdict?.problems ?? [];
  const missing = unplayableIn(list).length;
  const spare = sizeOf(list.sideboard);
  return (
    <span className="deck-summary">
      <Emblem id={list.leaders[0]} />
      <span>
        <b>{titleOf(list)}</b>
        <small className="muted">
          {list.leaders.map((id) => factsOf(id).title).join(' and ') || 'No leader'} ·{' '}
          {list.base ? factsOf(list.base).title : 'No base'}
        </small>
        <small className="deck-facts">
          <Aspects aspects={aspectsOf(list)} />
          <span className="muted">
            {counted(sizeOf(list.main), 'card')}
            {spare > 0 && ` + ${spare}`}
          </span>
          {verdict && <span className={problem ? 'error' : 'legal'}>{verdict.words}</span>}
        </small>
        {problem && (
          <small className="muted deck-problem">
            {problem}
            {others.length > 0 && ` And ${others.length} more.`}
          </small>
        )}
        {note && <small className="muted">{note}</small>}
        {missing > 0 && <small className="muted">{counted(missing, 'card')} not playable yet</small>}
      </span>
    </span>
  );
}
