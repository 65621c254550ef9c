import { capitalized, plainText } from '../../core/text.ts';
import { type Card, factionNames, type Line, printedType } from '../../realms/card.ts';
import { CARDS_OF, PACK_IDS, PACKS, type PackId, STARTERS } from '../../realms/cards/catalogue.ts';
import type { Entry } from './entry.ts';

function lineText({ kind, factions, text }: Line): string {
  if (kind === 'primary' || kind === 'passive') return plainText(text);
  const whose = factions.length > 0 ? ` (${factions.join(' or ')})` : '';
  return `${capitalized(kind.replace('-', ' '))}${whose}: ${plainText(text)}`;
}

function entryOf(card: Card, set: PackId): Entry {
  const { id, name, cost, copies } = card;
  const type = printedType(card);
  const factions = factionNames(card.factions);
  const defense = card.isBase ? card.defense : null;
  const text = card.lines.map(lineText).join('\n');
  const facts = [
    capitalized(type),
    (cost > 0 || type === 'ship') && `cost ${cost}`,
    defense && `defense ${defense}`,
    factions.join(', '),
    PACKS[set],
  ];
  return {
    // The cards have no printed numbers, so the id serves as the code.
    json: { id, code: id, name, set, type, factions, cost, defense, copies, text },
    summary: facts.filter(Boolean).join(' · '),
  };
}

export const realmsEntries = (): Entry[] => [
  ...STARTERS.map((card) => entryOf(card, 'core')),
  ...PACK_IDS.flatMap((set) => CARDS_OF[set].map((card) => entryOf(card, set))),
];
