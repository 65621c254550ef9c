import { cardsWithSets, printedFacts } from '../../api/realms-cards.ts';
import { capitalized } from '../../core/text.ts';
import type { Card } from '../../realms/card.ts';
import { PACKS, type PackId } from '../../realms/cards/catalogue.ts';
import type { Entry } from './entry.ts';

function entryOf([card, set]: [Card, PackId]): Entry {
  const json = printedFacts(card, set);
  const { type, cost, defense, factions } = json;
  const facts = [
    capitalized(type),
    (cost > 0 || type === 'ship') && `cost ${cost}`,
    defense && `defense ${defense}`,
    factions.join(', '),
    PACKS[set],
  ];
  return { json, summary: facts.filter(Boolean).join(' · ') };
}

export const realmsEntries = (): Entry[] => cardsWithSets().map(entryOf);
