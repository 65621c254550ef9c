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
  type Occasion,
  type Passives,
  UNALIGNED,
} from '../card.ts';
import { copyABase, copyAShip } from './copy.ts';
import { all } from './effect.ts';
import { splintering } from './splinter.ts';

type Part =
  | { readonly kind: Ability['kind']; readonly effect: Effect; readonly factions?: Factions; readonly atWill?: true }
  | { readonly kind: 'passive'; readonly text: Text; readonly passive: Partial<Passives> };

/** A base's or a tech's is used at will. Any other card's resolves as it arrives: see `Card.onArrival`. */
export const primary = (...effects: Effect[]): Part => ({ kind: 'primary', effect: all(...effects) });
export const onceATurn = (effect: Effect): Part => ({ kind: 'primary', effect, atWill: true });
export const splinter = (reward: Effect): Part => ({ kind: 'splinter', effect: splintering(reward) });
/** Unlocked by any faction of the card. */
export const ally = (...effects: Effect[]): Part => ({ kind: 'ally', effect: all(...effects) });
export const allyOf = (factions: Factions, ...effects: Effect[]): Part => ({
  kind: 'ally',
  effect: all(...effects),
  factions,
});
export const doubleAlly = (...effects: Effect[]): Part => ({ kind: 'double-ally', effect: all(...effects) });
export const scrapThis = (...effects: Effect[]): Part => ({ kind: 'scrap', effect: all(...effects) });

export const passive = (text: Text, holds: Partial<Passives>): Part => ({ kind: 'passive', text, passive: holds });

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

export const eachPlayedGivesCombat = (amount: number, onlyShip: Card): Part =>
  passive(`+${amount} combat whenever you play a ${onlyShip.name}`, { shipCombat: amount, onlyShip });
export const cheaperPer = (discountPer: Factions): Part =>
  passive(`costs 1 less for each ${factionNames(discountPer).join('')} card you have in play`, { discountPer });
export const docksWith = (faction: Factions): Part =>
  passive(`docking: with a ${factionNames(faction).join('')} base in play, it returns to your hand after your draw`, {
    docksWith: faction,
  });

const OCCASIONS: Readonly<Record<Occasion, string>> = {
  'pile scrap': 'whenever you scrap a card from your hand or discard pile',
  'scrap ability': 'whenever you use the scrap ability of a ship or base',
  'first authority': 'the first time you gain authority in each of your turns',
  splinter: 'whenever you use a splinter ability',
};

export const whenever = (on: Occasion, effect: Effect): Part =>
  passive(`${OCCASIONS[on]}: ${effect.text}`, { trigger: { on, effect } });
export const insteadOfAScrap = (effect: Effect): Part =>
  passive(`once a turn, you may take ${effect.text} in place of scrapping a card from your hand or discard pile`, {
    insteadOfScrap: effect,
  });
export const defenseEdge = (amount: number): Part =>
  passive(`your bases have ${amount} more defense, and your opponents' ${amount} less`, { defenseEdge: amount });
export const cheaperSlot = (amount: number): Part =>
  passive(`once a turn, you pay ${amount} less for the card in that slot`, { slotDiscount: amount });
export const staysInForce = passive('stays in play all game', {});
export const standsInForShards = passive('stands in for any shard in a splinter set', { standsIn: true });
export const tokenOf = (token: NonNullable<Passives['token']>): Part =>
  passive(`from play it ${token === 'nowhere' ? 'leaves the game' : `goes to the ${token}`}`, { token });

interface Facts {
  readonly cost?: number;
  readonly defense?: number;
  readonly copies?: number;
}

const sentence = (text: Text): Text => `${capitalized(text)}.`;

const ARRIVALS: Partial<Record<CardType, string>> = {
  hero: 'when acquired: ',
  gambit: 'when revealed: ',
  mission: 'reward: ',
};

let declared = 0;

export function declare(type: CardType, name: string, factions: Factions, facts: Facts, parts: readonly Part[]): Card {
  const isBase = type === 'base' || type === 'outpost';
  const abilities = emptyList<Ability>();
  const lines: Line[] = [];
  const holds: Partial<Passives> = {};
  let onArrival: Effect | undefined;
  for (const part of parts) {
    if (part.kind === 'passive') {
      Object.assign(holds, part.passive);
      lines.push({ kind: part.kind, factions: [], text: sentence(part.text) });
    } else if (part.kind === 'primary' && !isBase && type !== 'tech' && !part.atWill) {
      onArrival = part.effect;
      const text = `${ARRIVALS[type] ?? ''}${onArrival.text}`;
      lines.push({ kind: part.kind, factions: [], text: sentence(text) });
    } else {
      const { kind, effect } = part;
      const unlockedBy = kind === 'ally' || kind === 'double-ally' ? (part.factions ?? factions) : UNALIGNED;
      const text = sentence(part.atWill ? `once a turn: ${effect.text}` : effect.text);
      lines.push({ kind, factions: factionNames(unlockedBy), text, ability: abilities.length });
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
    onlyShip: holds.onlyShip,
    combatEachTurn: holds.combatEachTurn ?? 0,
    shield: holds.shield ?? 0,
    picksFaction: holds.picksFaction ?? false,
    arrivesInHand: holds.arrivesInHand ?? false,
    copiesOthers: onArrival === copyAShip || abilities.some(({ effect }) => effect === copyABase),
    discountPer: holds.discountPer ?? UNALIGNED,
    docksWith: holds.docksWith ?? UNALIGNED,
    trigger: holds.trigger,
    insteadOfScrap: holds.insteadOfScrap,
    defenseEdge: holds.defenseEdge ?? 0,
    slotDiscount: holds.slotDiscount ?? 0,
    standsIn: holds.standsIn ?? false,
    token: holds.token,
    goal: holds.goal,
    decree: holds.decree,
    command: holds.command,
    script: holds.script,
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
export const tech = (name: string, facts: Priced, ability: Effect): Card =>
  declare('tech', name, UNALIGNED, facts, [primary(ability)]);
export const event = (name: string, facts: Facts, effects: Effect[]): Card =>
  declare('event', name, UNALIGNED, facts, [primary(...effects)]);
export const gambit = (name: string, facts: Facts, parts: Part[]): Card =>
  declare('gambit', name, UNALIGNED, facts, parts);
