import type { ReactNode } from 'react';
import { capitalized, plainText } from '../../core/text.ts';
import { printedCards } from '../../unlimited/cards/all-facts.ts';
import { faceOf, isPlayable } from '../../unlimited/catalogue.ts';
import { today } from '../../unlimited/decks/days.ts';
import { FORMAT_IDS, FORMATS } from '../../unlimited/decks/formats.ts';
import { poolBreach } from '../../unlimited/decks/legality.ts';
import { codesOf, factsOf, setOfCode } from '../../unlimited/decks/lookup.ts';
import { SET_RECORDS } from '../../unlimited/decks/sets.ts';
import { ASPECTS, type Facts, fullName, SETS } from '../../unlimited/facts.ts';
import { COST_FACET, costTag, facetOf, type Listing, numberKey, type Pool, searchable } from '../cards/pool.ts';
import { Aspects } from './card/aspects.tsx';
import { LargeCard } from './card/large-card.tsx';
import { ListedFace } from './decks/listed-face.tsx';

const day = today();
const CONSTRUCTED = FORMAT_IDS.filter((format) => format === 'premier' || format === 'eternal');

export function listingOf(facts: Facts): Listing {
  const { id, code, reprints, type, arena, cost, aspects, traits, rarity, back } = facts;
  const { text, backText, keywords } = faceOf(id);
  const codes = [code, ...reprints];
  return {
    id,
    name: fullName(facts),
    cost,
    nameWords: searchable(`${fullName(facts)} ${back ? fullName(back) : ''}`),
    words: searchable(
      [...traits, type, ...codes, ...keywords, ...[...text, ...backText].map((line) => plainText(line))].join(' '),
    ),
    numbers: codesOf(facts).map(numberKey),
    tags: {
      Aspect: aspects.length > 0 ? aspects : ['Neutral'],
      Cost: type === 'base' ? [] : [costTag(cost)],
      Type: [capitalized(type)],
      Arena: type === 'unit' && arena ? [capitalized(arena)] : [],
      Trait: traits,
      Keyword: keywords.map((keyword) => capitalized(keyword.replace(/[^a-z].*/i, ''))),
      Set: codes.map(setOfCode),
      Rarity: [capitalized(rarity)],
      Format: FORMAT_IDS.filter((format) => !poolBreach(facts, format, day)),
    },
  };
}

/** The large view, with the card's printings and where it may be played. */
function Large({ id }: { id: string }): ReactNode {
  const facts = factsOf(id);
  const breaches = CONSTRUCTED.flatMap((format) => poolBreach(facts, format, day)?.message ?? []);
  return (
    <LargeCard id={id}>
      {!isPlayable(id) && <p>Stardeck cannot play this card yet, and has only its facts, not its text.</p>}
      <p className="muted">
        {SET_RECORDS[facts.set].name} · {capitalized(facts.rarity)} · {[facts.code, ...facts.reprints].join(', ')}
      </p>
      <p className="muted">{breaches.join(' ') || 'Legal in Premier and Eternal.'}</p>
    </LargeCard>
  );
}

const cards = printedCards.map(listingOf);

export const pool: Pool = {
  cards,
  Face: ListedFace,
  Large,
  facets: [
    {
      name: 'Aspect',
      chips: true,
      options: [...ASPECTS.map((value) => ({ value, label: <Aspects aspects={[value]} /> })), { value: 'Neutral' }],
    },
    COST_FACET,
    ...['Type', 'Arena', 'Trait', 'Keyword', 'Rarity'].map((name) => facetOf(name, cards)),
    { name: 'Set', options: SETS.map((value) => ({ value, label: SET_RECORDS[value].name })) },
    { name: 'Format', options: CONSTRUCTED.map((value) => ({ value, label: FORMATS[value].name })) },
  ],
};
