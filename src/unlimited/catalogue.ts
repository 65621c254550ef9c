/** What pages and commands show of cards: facts and text, with no rules. */
import type { Text } from '../core/text.ts';
import { sayCard } from './card-text.ts';
import { factsById } from './cards/all-facts.ts';
import { definitionOf, playableDefinitions } from './cards/pool.ts';
import type { Facts } from './facts.ts';
import { keywordLabels } from './rules/keywords.ts';

export interface CardFace {
  readonly facts: Facts;
  /** One paragraph an ability; a paragraph with modes holds line breaks. Empty for a card that is not playable. */
  readonly text: readonly Text[];
  /** A leader's other side. */
  readonly backText: readonly Text[];
  /** The printed ones, as "Sentinel" or "Raid 2"; for a leader, those of its unit side. */
  readonly keywords: readonly string[];
}

export const playableCards: readonly Facts[] = playableDefinitions.map(({ facts }) => facts);

export const isPlayable = (id: string): boolean => definitionOf(id) !== undefined;

const faces = new Map<string, CardFace>();

/** For any printed card or token. */
export function faceOf(id: string): CardFace {
  const known = faces.get(id);
  if (known) return known;
  const facts = factsById.get(id);
  if (!facts) throw new RangeError(`There is no card "${id}"`);
  const definition = definitionOf(id);
  const { text = [], backText = [] } = definition ? sayCard(definition) : {};
  const face = { facts, text, backText, keywords: definition ? keywordLabels(definition.back.printed) : [] };
  faces.set(id, face);
  return face;
}
