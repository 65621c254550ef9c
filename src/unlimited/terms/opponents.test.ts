import { expectTypeOf, it } from 'vitest';
import {
  anOpponent,
  type controlledBy,
  defendingPlayer,
  eachOpponent,
  type inHandOf,
  type resourcesOf,
} from './index.ts';

it('lets only a particular player into what counts cards, which the type check holds', () => {
  type Counting = Parameters<typeof inHandOf | typeof resourcesOf | typeof controlledBy>[0];
  expectTypeOf(defendingPlayer).toExtend<Counting>();
  expectTypeOf(anOpponent).not.toExtend<Counting>();
  expectTypeOf(eachOpponent).not.toExtend<Counting>();
});
