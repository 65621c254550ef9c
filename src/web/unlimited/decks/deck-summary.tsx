/** A deck at a glance, as the library, the picker and the paste box show it. */
import './decks.css';
import type { ReactNode } from 'react';
import { counted } from '../../../core/text.ts';
import { type DeckList, sizeOf } from '../../../unlimited/decks/deck-list.ts';
import { FORMATS, type FormatId } from '../../../unlimited/decks/formats.ts';
import { problemsOf } from '../../../unlimited/decks/legality.ts';
import { factsOf } from '../../../unlimited/decks/lookup.ts';
import { aspectsOf } from '../../../unlimited/decks/statistics.ts';
import { titleOf } from '../../../unlimited/decks/write.ts';
import { Icon } from '../../kit/icon.tsx';
import { tintOf } from '../card/art.ts';
import { Aspects } from '../card/aspects.tsx';
import { CardArt } from '../card/card-art.tsx';
import { unplayableIn } from './unplayable.ts';

export function Emblem({ id }: { id: string | undefined }): ReactNode {
  const facts = id ? factsOf(id) : undefined;
  return (
    <span className={`art emblem ${tintOf(facts ?? { aspects: [] })}`}>
      {facts ? <CardArt id={facts.id} /> : <Icon name="gi:card-draw" />}
    </span>
  );
}

/** With a format, it also says whether the deck is legal in it. */
export function DeckSummary({ list, format }: { list: DeckList; format?: FormatId | undefined }): ReactNode {
  const legal = format && problemsOf(list, format).length === 0;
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
          {format && (
            <span className={legal ? 'legal' : 'error'}>
              {legal ? 'Legal' : 'Not legal'} in {FORMATS[format].name}
            </span>
          )}
        </small>
        {missing > 0 && <small className="muted">{counted(missing, 'card')} not playable yet</small>}
      </span>
    </span>
  );
}
