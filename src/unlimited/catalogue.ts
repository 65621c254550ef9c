/** What pages and commands show of cards: facts and text, with no rules. */
import type { Text } from '../core/text.ts';
import { sayCard } from './card-text.ts';
import { factsById } from './cards/all-facts.ts';
import { definitionOf, playableDefinitions, tokenDefinitions } from './cards/pool.ts';
import type { Facts } from './facts.ts';
import type { Definition } from './rules/definition.ts';
import { keywordLabels } from './rules/keywords.ts';
import { isNode, type Node, nodeOf, walk } from './terms/tree.ts';

export interface CardFace {
  readonly facts: Facts;
  /** One paragraph an ability; a paragraph with modes holds line breaks. Empty for a card that is not playable. */
  readonly text: readonly Text[];
  /** A leader's other side. */
  readonly backText: readonly Text[];
  /** The printed ones, as "Sentinel" or "Raid 2"; for a leader, those of its unit side. */
  readonly keywords: readonly string[];
  readonly hasEpicAction: boolean;
  /** For a leader whose Epic Action asks only for resources: how many. */
  readonly deploysAt: number | undefined;
  /** A unit or a leader that can be attached as an upgrade. */
  readonly canBeUpgrade: boolean;
}

export const playableCards: readonly Facts[] = playableDefinitions.map(({ facts }) => facts);

/** The token units and upgrades, which no deck holds. */
export const tokenCards: readonly Facts[] = tokenDefinitions
  .map(({ facts }) => facts)
  .filter(({ type }) => type !== 'marker');

export const isPlayable = (id: string): boolean => definitionOf(id) !== undefined;

const faces = new Map<string, CardFace>();

function featuresOf(
  facts: Facts,
  definition?: Definition,
): Pick<CardFace, 'hasEpicAction' | 'deploysAt' | 'canBeUpgrade'> {
  const front = definition?.front.printed.abilities ?? [];
  const nodes = [...walk(nodeOf(front))].map(([node]) => node);
  const attaches = ({ op, args: [moved] }: Node): boolean =>
    ['Piloting', 'deploysAsUnitOrPilot', 'flipOnto'].includes(op) ||
    (op === 'attachTo' && isNode(moved) && moved.op === 'self');
  return {
    hasEpicAction: front.some((ability) => ability.kind === 'action' && ability.epic),
    deploysAt: nodes.some(({ op }) => op === 'deploysAsUsual' || op === 'deploysAsUnitOrPilot')
      ? facts.cost
      : undefined,
    canBeUpgrade: facts.type !== 'upgrade' && nodes.some(attaches),
  };
}

/** For any printed card or token. */
export function faceOf(id: string): CardFace {
  const known = faces.get(id);
  if (known) return known;
  const facts = factsById.get(id);
  if (!facts) throw new RangeError(`There is no card "${id}"`);
  const definition = definitionOf(id);
  const { text = [], backText = [] } = definition ? sayCard(definition) : {};
  const keywords = definition ? keywordLabels(definition.back.printed) : [];
  const face = { facts, text, backText, keywords, ...featuresOf(facts, definition) };
  faces.set(id, face);
  return face;
}
