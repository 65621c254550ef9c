/** The facts of every printed card and token, whether or not it is playable. */
import { type Facts, readFacts } from '../facts.ts';
import { facts as ash } from './ash/facts.ts';
import { facts as hmw } from './hmw/facts.ts';
import { facts as ibh } from './ibh/facts.ts';
import { facts as ic27 } from './ic27/facts.ts';
import { facts as jtl } from './jtl/facts.ts';
import { facts as law } from './law/facts.ts';
import { facts as lof } from './lof/facts.ts';
import { facts as sec } from './sec/facts.ts';
import { facts as shd } from './shd/facts.ts';
import { facts as sor } from './sor/facts.ts';
import { facts as tokens } from './tokens/facts.ts';
import { facts as ts26 } from './ts26/facts.ts';
import { facts as twi } from './twi/facts.ts';

export const factsById: ReadonlyMap<string, Facts> = new Map(
  [sor, shd, twi, jtl, lof, ibh, sec, law, ts26, ash, hmw, ic27, tokens].flatMap((table) =>
    Object.entries(table).map(([id, row]) => [id, readFacts(id, row)] as const),
  ),
);

/** Every card that can be in a deck, in the order of sets and numbers. */
export const printedCards: readonly Facts[] = [...factsById.values()].filter((facts) => !facts.token);
