/**
 * A recipe says what a figure may look like, in words such as `mop,crop/blond,brown`: a part, then its colours, each
 * after a slash. Commas divide alternatives, of which `-` is nothing. `pair` and `trio` repeat the figure, and an icon
 * (`gi:…`) stands for itself.
 */
import { at } from '../../core/at.ts';
import { Random } from '../../core/random.ts';

export interface Figure {
  /** Each is the name of a part, then its colours. */
  readonly parts: readonly (readonly [name: string, ...colours: string[]])[];
  /** Its parts without their colours. Figures differ when this does. */
  readonly outline: string;
}

const TRIES = 40;

/** The figure that these words describe, once no alternatives are left in them. */
export function figureIn(words: readonly string[]): Figure {
  const parts = words.map((word) => word.split('/') as [string, ...string[]]).filter(([name]) => name !== '-');
  const names = parts.map(([name]) => name);
  return { parts, outline: names.sort().join(' ') };
}

function sample(recipe: string, random: Random): Figure {
  const pick = (choices: string): string => {
    const options = choices.split(',');
    return at(options, random.below(options.length));
  };
  return figureIn(recipe.split(' ').map((word) => word.split('/').map(pick).join('/')));
}

/** Gives each card in turn the figure that has gone unused for longest, of a few that its recipes allow. */
export function casting(): (id: string, recipes: readonly string[]) => Figure {
  const lastUse = new Map<string, number>();
  let turn = 0;
  return (id, recipes) => {
    const random = Random.from(id);
    const first = random.below(recipes.length);
    const usedAt = ({ outline }: Figure): number => lastUse.get(outline) ?? 0;
    let best = sample(at(recipes, first), random);
    for (let tried = 1; tried < Math.max(TRIES, recipes.length) && usedAt(best) > 0; tried++) {
      const other = sample(at(recipes, (first + tried) % recipes.length), random);
      if (usedAt(other) < usedAt(best)) best = other;
    }
    lastUse.set(best.outline, ++turn);
    return best;
  };
}

/** Each key is a pattern for the start of a word, and the first row that fits wins. */
export function lookUp<Value>(table: Readonly<Record<string, Value>>): (words: string) => Value | undefined {
  const rows = Object.entries(table).map(([key, value]) => [new RegExp(`\\b(${key})`, 'i'), value] as const);
  return (words) => rows.find(([pattern]) => pattern.test(words))?.[1];
}
