/** The playable cards. A card with text is playable only once it is declared, so none is ever played in part. */
import { type Declaration, type Definition, define } from '../rules/definition.ts';
import {
  Advantage,
  BattleDroid,
  Beast,
  CloneTrooper,
  Credit,
  Mandalorian,
  Spy,
  TheForce,
  TieFighter,
  Weakness,
  XWing,
} from '../terms/token-cards.ts';
import { Experience, Shield } from '../terms/tokens.ts';
import { printedCards } from './all-facts.ts';
import { ash } from './ash/index.ts';
import { hmw } from './hmw/index.ts';
import { ibh } from './ibh/index.ts';
import { ic27 } from './ic27/index.ts';
import { jtl } from './jtl/index.ts';
import { law } from './law/index.ts';
import { lof } from './lof/index.ts';
import { sec } from './sec/index.ts';
import { shd } from './shd/index.ts';
import { sor } from './sor/index.ts';
import { ts26 } from './ts26/index.ts';
import { twi } from './twi/index.ts';

const declarations: Readonly<Record<string, Declaration | undefined>> = {
  ...sor,
  ...shd,
  ...twi,
  ...jtl,
  ...lof,
  ...ibh,
  ...sec,
  ...law,
  ...ts26,
  ...ash,
  ...hmw,
  ...ic27,
};

export const tokenDefinitions: readonly Definition[] = [
  Experience,
  Shield,
  Advantage,
  Weakness,
  BattleDroid,
  CloneTrooper,
  TieFighter,
  XWing,
  Spy,
  Mandalorian,
  Beast,
  TheForce,
  Credit,
];

/** Every card that can be in a deck and be played, in the order of sets and numbers. */
export const playableDefinitions: readonly Definition[] = printedCards.flatMap((facts) => {
  const declaration = declarations[facts.id] ?? (facts.textless ? [] : undefined);
  return declaration ? [define(facts, declaration)] : [];
});

const byId = new Map(
  [...playableDefinitions, ...tokenDefinitions].map((definition) => [definition.facts.id, definition]),
);

export const definitionOf = (id: string): Definition | undefined => byId.get(id);
