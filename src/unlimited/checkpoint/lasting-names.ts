/**
 * A checkpoint names a lasting effect by the term that made it, written out in full: `later(regroupStarts defeat(it(0)))`.
 * That finds it wherever it moves within its card and however it is worded, and never finds a different effect.
 */
import { InputError } from '../../core/input-error.ts';
import { onceEach } from '../../core/once-each.ts';
import { definitionOf, playableDefinitions } from '../cards/pool.ts';
import { type Card, idOf } from '../rules/card.ts';
import type { Definition } from '../rules/definition.ts';
import type { Lasting } from '../rules/lasting.ts';
import { allCards, type Game } from '../rules/state.ts';
import type { Effect } from '../terms/shapes.ts';
import { type Arg, isNode, nodeOf, walk } from '../terms/tree.ts';
import { VERSION_1_EFFECTS } from './version-1-effects.ts';

interface Name {
  readonly card: string;
  /** Absent in version 1. */
  readonly made?: string | undefined;
  /** Which of the changes that the term makes. */
  readonly part: number;
}

const written = (arg: Arg): string =>
  isNode(arg) ? `${arg.op}${arg.args.length > 0 ? `(${arg.args.map(written).join(' ')})` : ''}` : `${arg}`;

const lastingPartsOf = onceEach(({ front, back, pilot }: Definition) => {
  const abilities = [...new Set([front, back, pilot])].flatMap(({ printed }) => printed.abilities);
  return [...walk(nodeOf(abilities))].flatMap(
    ([node]) =>
      (node.term as Effect | undefined)?.lasting?.map((term, part) => ({ made: written(node), part, term })) ?? [],
  );
});

/** Usually it is written on its own card; a granted or borrowed one is on some other. */
function* likelyHomes(self: Card, game: Game): Generator<Definition> {
  for (const { definition } of [self, ...allCards(game)]) yield definitionOf(definition.copy?.of ?? '') ?? definition;
  yield* playableDefinitions;
}

export function nameOf({ term, self }: Lasting, game: Game): Name {
  for (const definition of likelyHomes(self, game)) {
    const found = lastingPartsOf(definition).findLast((one) => one.term === term);
    if (found) return { card: definition.facts.id, made: found.made, part: found.part };
  }
  throw new Error(`A lasting effect of ${idOf(self)} is not among the terms of any card`);
}

export function termNamed({ card, ...name }: Name): Lasting['term'] {
  const [made, part] = name.made ? [name.made, name.part] : (VERSION_1_EFFECTS[`${card} ${name.part}`] ?? []);
  const definition = definitionOf(card);
  const found = definition && lastingPartsOf(definition).find((one) => one.made === made && one.part === part);
  if (!found) throw new InputError(`The saved position holds an effect of ${card} that this version does not know.`);
  return found.term;
}
