/** The cards of Unlimited, as JSON for programs. */
import { encodingIdOf } from '../agents/encoding/encoding.ts';
import { InputError } from '../core/input-error.ts';
import { plainText } from '../core/text.ts';
import { definitionOf } from '../unlimited/cards/pool.ts';
import { faceOf, playableCards } from '../unlimited/catalogue.ts';
import { type Arena, type Aspect, type CardType, type Facts, fullName, type Rarity } from '../unlimited/facts.ts';
import { type Clause, profileOf } from '../unlimited/profile.ts';

/** As `stardeck cards --json` prints them. */
export type PrintedFacts = {
  readonly id: string;
  readonly code: string;
  readonly name: string;
  readonly set: string;
  readonly type: CardType;
  readonly rarity: Rarity;
  readonly unique: boolean;
  readonly aspects: readonly Aspect[];
  readonly traits: readonly string[];
  readonly arena: Arena | null;
  readonly cost: number | null;
  readonly power: number | null;
  readonly hp: number | null;
  readonly text: string;
};

export interface UnlimitedCard extends PrintedFacts {
  readonly token: boolean;
  /** As "Sentinel" or "Raid 2"; for a leader, those of its unit side. */
  readonly keywords: readonly string[];
  readonly encodingId: number;
  /** One clause for each thing that it does. */
  readonly profile: readonly Clause[];
  /** The same for a leader's other side. */
  readonly backProfile: readonly Clause[];
}

function textOf({ id, type }: Facts): string {
  const { text, backText } = faceOf(id);
  const back = backText.map((line) => `${type === 'leader' ? 'Other side' : 'Back'}: ${line}`);
  return [...text, ...back].map((line) => plainText(line)).join('\n');
}

export function printedFacts(facts: Facts): PrintedFacts {
  const { id, code, set, type, rarity, unique, aspects, traits, arena = null } = facts;
  const cost = type === 'base' ? null : facts.cost;
  const [power = null, hp = null] = {
    leader: [facts.power, facts.hp],
    unit: [facts.power, facts.hp],
    upgrade: [facts.upgradePower, facts.upgradeHp],
    base: [null, facts.hp],
    event: [],
    marker: [],
  }[type];
  const name = fullName(facts);
  return { id, code, name, set, type, rarity, unique, aspects, traits, arena, cost, power, hp, text: textOf(facts) };
}

const cards = new Map<string, UnlimitedCard>();

/** Throws `InputError` for an id that no playable card has. */
export function unlimitedCard(id: string): UnlimitedCard {
  const known = cards.get(id);
  if (known) return known;
  const definition = definitionOf(id);
  if (!definition) throw new InputError(`No playable card has the id "${String(id)}".`);
  const { facts, front, back } = definition;
  // A copy, so that no program can change what the rules read.
  const card = structuredClone({
    ...printedFacts(facts),
    token: facts.token,
    keywords: faceOf(id).keywords,
    encodingId: encodingIdOf(id),
    profile: profileOf(front),
    backProfile: back === front ? [] : profileOf(back),
  });
  cards.set(id, card);
  return card;
}

/** Every playable card, tokens included. */
export const unlimitedCards = (): UnlimitedCard[] => playableCards.map(({ id }) => unlimitedCard(id));
