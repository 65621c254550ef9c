/** Declaring a card: its facts, and a list of abilities from which both its behaviour and its text come. */
import { emptyList } from '../../core/lists.ts';
import { capitalized, type Text } from '../../core/text.ts';
import {
  type Ability,
  type Card,
  type CardType,
  type Effect,
  EVERY_FACTION,
  type Factions,
  factionNames,
  type Line,
  type Passives,
  UNALIGNED,
} from '../card.ts';
import { copyABase, copyAShip } from './copy.ts';
import { all } from './effect.ts';

type Part =
  | { readonly kind: Ability['kind']; readonly effect: Effect; readonly factions?: Factions }
  | { readonly kind: 'passive'; readonly text: Text; readonly passive: Partial<Passives> };

/** A ship's resolves as it is played, a hero's as it is acquired, an event's as it is dealt. A base's is used at will. */
export const primary = (...effects: Effect[]): Part => ({ kind: 'primary', effect: all(...effects) });
/** Unlocked by any faction of the card. */
export const ally = (...effects: Effect[]): Part => ({ kind: 'ally', effect: all(...effects) });
export const allyOf = (factions: Factions, ...effects: Effect[]): Part => ({
  kind: 'ally',
  effect: all(...effects),
  factions,
});
export const doubleAlly = (...effects: Effect[]): Part => ({ kind: 'double-ally', effect: all(...effects) });
export const scrapThis = (...effects: Effect[]): Part => ({ kind: 'scrap', effect: all(...effects) });

const passive = (text: Text, holds: Partial<Passives>): Part => ({ kind: 'passive', text, passive: holds });

export const allyOfEveryFaction = passive('counts as an ally for every faction', { allyOf: EVERY_FACTION });
export const picksFaction = passive('as you play it, choose a faction for it', { picksFaction: true });
export const arrivesInHand = passive(
  'you may acquire it into your hand if you have played a card of its faction this turn',
  {
    arrivesInHand: true,
  },
);
export const shield = (amount: number): Part =>
  passive(`attacks on your authority deal ${amount} less`, { shield: amount });
export const combatEachTurn = (amount: number): Part =>
  passive(`+${amount} combat on each of your turns`, { combatEachTurn: amount });
export const shipsGiveCombat = (amount: number, factions = UNALIGNED): Part =>
  passive(`+${amount} combat whenever you play a ${[...factionNames(factions), 'ship'].join(' ')}`, {
    shipCombat: amount,
    shipFactions: factions,
  });

interface Facts {
  readonly cost?: number;
  readonly defense?: number;
  readonly copies?: number;
}

const sentence = (text: Text): Text => `${capitalized(text)}.`;

let declared = 0;

function declare(type: CardType, name: string, factions: Factions, facts: Facts, parts: readonly Part[]): Card {
  const isBase = type === 'base' || type === 'outpost';
  const abilities = emptyList<Ability>();
  const lines: Line[] = [];
  const holds: Partial<Passives> = {};
  let onArrival: Effect | undefined;
  for (const part of parts) {
    if (part.kind === 'passive') {
      Object.assign(holds, part.passive);
      lines.push({ kind: part.kind, factions: [], text: sentence(part.text) });
    } else if (part.kind === 'primary' && !isBase) {
      onArrival = part.effect;
      const text = type === 'hero' ? `when acquired: ${onArrival.text}` : onArrival.text;
      lines.push({ kind: part.kind, factions: [], text: sentence(text) });
    } else {
      const { kind, effect } = part;
      const unlockedBy = kind === 'ally' || kind === 'double-ally' ? (part.factions ?? factions) : UNALIGNED;
      lines.push({ kind, factions: factionNames(unlockedBy), text: sentence(effect.text), ability: abilities.length });
      abilities.push({ kind, factions: unlockedBy, effect, bit: 1 << abilities.length });
    }
  }
  const bits = (needsAlly: boolean): number =>
    abilities.reduce((sum, { factions, bit }) => (factions > 0 === needsAlly ? sum | bit : sum), 0);
  // Every field is written out, so that all cards have one shape and the engine reads them at full speed.
  return {
    id: name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-'),
    number: declared++,
    name,
    type,
    isBase,
    factions,
    cost: facts.cost ?? 0,
    defense: facts.defense ?? 0,
    copies: facts.copies ?? 1,
    onArrival,
    abilities,
    freeAbilities: bits(false),
    allyAbilities: bits(true),
    lines,
    allyOf: holds.allyOf ?? UNALIGNED,
    shipCombat: holds.shipCombat ?? 0,
    shipFactions: holds.shipFactions ?? UNALIGNED,
    combatEachTurn: holds.combatEachTurn ?? 0,
    shield: holds.shield ?? 0,
    picksFaction: holds.picksFaction ?? false,
    arrivesInHand: holds.arrivesInHand ?? false,
    copiesOthers: onArrival === copyAShip || abilities.some(({ effect }) => effect === copyABase),
  };
}

type Priced = Facts & { readonly cost: number };
type Defended = Priced & { readonly defense: number };

export const ship = (name: string, factions: Factions, facts: Priced, parts: Part[]): Card =>
  declare('ship', name, factions, facts, parts);
export const base = (name: string, factions: Factions, facts: Defended, parts: Part[]): Card =>
  declare('base', name, factions, facts, parts);
export const outpost = (name: string, factions: Factions, facts: Defended, parts: Part[]): Card =>
  declare('outpost', name, factions, facts, parts);
export const hero = (name: string, facts: Priced, parts: Part[]): Card =>
  declare('hero', name, UNALIGNED, facts, parts);
export const event = (name: string, facts: Facts, effects: Effect[]): Card =>
  declare('event', name, UNALIGNED, facts, [primary(...effects)]);
export const gambit = (name: string, facts: Facts, parts: Part[]): Card =>
  declare('gambit', name, UNALIGNED, facts, parts);
