/** A playable card: its facts, and the abilities of each face that it can show. */
import type { Facts, Identity } from '../facts.ts';
import type { Ability } from './ability.ts';
import { type Attributes, attributesOf } from './attributes.ts';
import { Flag } from './flags.ts';

export interface Face {
  readonly identity: Identity;
  readonly cost: number;
  readonly printed: Attributes;
  /** The id of the card of which this is a copy. */
  readonly copies?: string;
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
  readonly facts: Facts;
  readonly front: Face;
  readonly back: Face;
  readonly pilot: Face;
}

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
    return { identity, cost: facts.cost, printed: attributesOf(qualities, abilities) };
  };
  const frontFace = face(facts, front);
  const reverse = facts.back ?? facts;
  return {
    facts,
    front: frontFace,
    back: back ? face(reverse, back) : frontFace,
    pilot: facts.type === 'unit' || facts.type === 'leader' ? face(reverse, pilot ?? []) : frontFace,
  };
}

/** What a unit shows when it enters play as a copy of another: the same, but with the Clone trait. */
export function copiedFace({ facts, front }: Definition): Face {
  const { printed } = front;
  const traits = [...new Set([...printed.traits, 'Clone' as const])];
  return { ...front, copies: facts.id, printed: attributesOf({ ...printed, traits }, printed.abilities) };
}
