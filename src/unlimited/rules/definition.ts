/** A playable card: its facts, and the abilities of each face that it can show. */
import type { Facts, Identity } from '../facts.ts';
import type { Ability } from './ability.ts';
import { type Attributes, attributesOf } from './attributes.ts';
import { Flag } from './flags.ts';
import { countIcons } from './icons.ts';

export interface Face {
  readonly identity: Identity;
  readonly cost: number;
  /** Its aspects, as `countIcons` packs them. */
  readonly icons: number;
  readonly printed: Attributes;
}

/** The abilities of a card with more than one face. */
export interface Faces {
  readonly front: readonly Ability[];
  /** A leader's other side. */
  readonly back?: readonly Ability[];
  /** What a unit or a leader has while it is attached as an upgrade. */
  readonly pilot?: readonly Ability[];
}

export type Declaration = readonly Ability[] | Faces;

export interface Definition {
  /** In the order of defining, which differs between versions: for sorting and looking up, never for storing. */
  readonly number: number;
  readonly facts: Facts;
  readonly front: Face;
  readonly back: Face;
  readonly pilot: Face;
  /** For a card in play as a copy: what it really is, and the id of what it copies. */
  readonly copy?: { readonly real: Definition; readonly of: string };
}

let defined = 0;

export function define(facts: Facts, declaration: Declaration): Definition {
  const { front, back, pilot }: Faces = 'front' in declaration ? declaration : { front: declaration };
  const face = (identity: Identity, abilities: readonly Ability[]): Face => {
    const flags = facts.type === 'leader' ? Flag.leader : 0;
    const qualities = {
      traits: identity.traits,
      printedPower: facts.power,
      printedHp: facts.hp,
      flags,
      immunities: 0,
      extraPilots: 0,
    };
    return {
      identity,
      cost: facts.cost,
      icons: countIcons(identity.aspects),
      printed: attributesOf(qualities, abilities),
    };
  };
  const frontFace = face(facts, front);
  const reverse = facts.back ?? facts;
  return {
    number: defined++,
    facts,
    front: frontFace,
    back: back ? face(reverse, back) : frontFace,
    pilot: facts.type === 'unit' || facts.type === 'leader' ? face(reverse, pilot ?? []) : frontFace,
  };
}

/** A card as a copy of another: it keeps its id, gains the Clone trait, and is neither unique nor a token. */
export function copyOf(original: Definition, real: Definition, printedPower: number, printedHp: number): Definition {
  const withTrait = ({ identity, cost, icons, printed }: Face): Face => {
    const traits = [...new Set([...printed.traits, 'Clone' as const])];
    const qualities = { ...printed, traits, printedPower, printedHp };
    return { identity, cost, icons, printed: attributesOf(qualities, printed.abilities) };
  };
  const front = withTrait(original.front);
  return {
    number: real.number,
    facts: { ...original.facts, id: real.facts.id, unique: false, token: false },
    front,
    back: front,
    pilot: withTrait(original.pilot),
    copy: { real, of: original.copy?.of ?? original.facts.id },
  };
}
