/**
 * One stay of one card in one zone. Moving a card makes a new object and freezes the old one (8.5.4), so whatever
 * still points at the old one reads its last known information (8.11) and can no longer affect the card.
 */
import { emptyList, NONE } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Arena, CardType } from '../facts.ts';
import type { Attributes, Worksheet } from './attributes.ts';
import type { Definition, Face } from './definition.ts';
import { Flag } from './flags.ts';
import { Keyword } from './keywords.ts';

/** `play` is the arenas and the base zone. `aside` takes tokens that leave. */
export type Zone = 'deck' | 'hand' | 'discard' | 'resources' | 'play' | 'captured' | 'aside';

export const NO_CARDS: readonly Card[] = NONE;
export const EVERYONE = -1;

export interface Card {
  /** Copies of the game share it, so nothing may change it: see inert-cards.ts. */
  inert: boolean;
  /** Unique in its game, and says nothing about which card this is. */
  serial: number;
  definition: Definition;
  /** The side that is up, or the card that this one copies. */
  face: Face;
  now: Attributes;
  owner: Seat;
  /** Outside play, the player whose zone it lies in. */
  controller: Seat;
  zone: Zone;
  /** What it is at present: a deployed leader is a unit or an upgrade, and so is a pilot. */
  role: CardType;
  arena: Arena | undefined;
  damage: number;
  exhausted: boolean;
  epicUsed: boolean;
  /** With all modifiers, as of the last refresh. */
  power: number;
  hp: number;
  /** What it is attached to, or guarded by. */
  host: Card | undefined;
  /** These two lists are replaced, never changed. */
  upgrades: readonly Card[];
  captured: readonly Card[];
  /** A bit for each seat that knows which card this is. */
  known: number;
  /** What it became when it moved on. */
  next: Card | undefined;
  /** Working space of a refresh. */
  powerBonus: number;
  hpBonus: number;
  worksheet: Worksheet | undefined;
}

export function newCard(serial: number, definition: Definition, owner: Seat, zone: Zone): Card {
  const { facts, front } = definition;
  return {
    inert: false,
    serial,
    definition,
    face: front,
    now: front.printed,
    owner,
    controller: owner,
    zone,
    role: facts.type,
    arena: facts.arena,
    damage: 0,
    exhausted: false,
    epicUsed: false,
    power: facts.power,
    hp: facts.hp,
    host: undefined,
    upgrades: NO_CARDS,
    captured: NO_CARDS,
    known: zone === 'deck' ? 0 : EVERYONE,
    next: undefined,
    powerBonus: 0,
    hpBonus: 0,
    worksheet: undefined,
  };
}

/** Field by field: a spread would give the copy another hidden class, which slows all code that meets both. */
export function cloneCard(card: Card): Card {
  return {
    inert: false,
    serial: card.serial,
    definition: card.definition,
    face: card.face,
    now: card.now,
    owner: card.owner,
    controller: card.controller,
    zone: card.zone,
    role: card.role,
    arena: card.arena,
    damage: card.damage,
    exhausted: card.exhausted,
    epicUsed: card.epicUsed,
    power: card.power,
    hp: card.hp,
    host: card.host,
    upgrades: card.upgrades,
    captured: card.captured,
    known: card.known,
    next: card.next,
    powerBonus: 0,
    hpBonus: 0,
    worksheet: undefined,
  };
}

/** Makes a card outside play a different card, for dealing unknown cards again. */
export function redefine(card: Card, definition: Definition): void {
  const { facts, front } = definition;
  card.definition = definition;
  card.face = front;
  card.now = front.printed;
  card.role = facts.type;
  card.arena = facts.arena;
  card.power = facts.power;
  card.hp = facts.hp;
}

export const idOf = (card: Card): string => card.definition.facts.id;
/** It has not moved since this reference to it was taken. */
export const isPresent = (card: Card): boolean => card.next === undefined;
export const isInPlay = (card: Card): boolean => card.next === undefined && card.zone === 'play';
export const isUnitInPlay = (card: Card): boolean => card.role === 'unit' && isInPlay(card);
export const isToken = (card: Card): boolean => card.definition.facts.token;
export const isLeader = (card: Card): boolean => hasFlag(card, Flag.leader);
export const isUnique = (card: Card): boolean => card.definition.facts.unique;
export const hasFlag = (card: Card, flag: number): boolean => (card.now.flags & flag) !== 0;
export const hasKeyword = (card: Card, keyword: number): boolean => (card.now.keywords & keyword) !== 0;
export const isSentinel = (card: Card): boolean => hasKeyword(card, Keyword.Sentinel);
export const remainingHp = (card: Card): number => Math.max(0, card.hp - card.damage);
export const titleOf = (card: Card): string => card.face.identity.title;
export const costOf = (card: Card): number => card.face.cost;

export function without<T>(items: readonly T[], item: T): T[] {
  const rest = emptyList<T>();
  for (const other of items) if (other !== item) rest.push(other);
  return rest;
}
