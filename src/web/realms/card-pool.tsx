import './card-pool.css';
import type { ReactNode } from 'react';
import { capitalized, plainText } from '../../core/text.ts';
import { type Card, factionNames, printedType } from '../../realms/card.ts';
import { ALL_CARDS, CARDS_OF, PACK_IDS, PACKS, STARTERS } from '../../realms/cards/catalogue.ts';
import { COST_FACET, costTag, facetOf, type Listing, type Pool, searchable } from '../cards/pool.ts';
import { CardFace, cardOf, LargeCard } from './card-face.tsx';

const setsOf = (card: Card): string[] =>
  PACK_IDS.filter((set) => CARDS_OF[set].includes(card)).map((set) => PACKS[set]);

function listingOf(card: Card): Listing {
  const { id, name, cost, lines } = card;
  const type = printedType(card);
  const factions = factionNames(card.factions);
  const abilities = lines.flatMap(({ kind }) =>
    kind === 'primary' || kind === 'passive' ? [] : capitalized(kind.replace('-', ' ')),
  );
  return {
    id,
    name,
    cost,
    nameWords: searchable(name),
    words: searchable([type, ...factions, ...abilities, ...lines.map(({ text }) => plainText(text))].join(' ')),
    tags: {
      Faction: factions.length > 0 ? factions : ['Unaligned'],
      Cost: [costTag(cost)],
      // An outpost is a base too.
      Type: [capitalized(type), ...(card.isBase ? ['Base'] : [])],
      Ability: abilities,
      Set: setsOf(card),
    },
  };
}

function Face({ id }: { id: string }): ReactNode {
  return (
    <span className="realms-tile">
      <CardFace card={cardOf(id)} />
    </span>
  );
}

function Large({ id }: { id: string }): ReactNode {
  const card = cardOf(id);
  const source = STARTERS.includes(card) ? 'In every game' : `${setsOf(card).join(', ')} · ${card.copies} in the set`;
  return (
    <>
      <LargeCard id={id} />
      <p className="muted">{source}</p>
    </>
  );
}

const cards = ALL_CARDS.map(listingOf);

export const pool: Pool = {
  cards,
  Face,
  Large,
  facets: [
    { ...facetOf('Faction', cards), chips: true },
    COST_FACET,
    ...['Type', 'Ability', 'Set'].map((name) => facetOf(name, cards)),
  ],
};
