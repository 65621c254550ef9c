/** `or` and `not`, for every sort of term that has them. */
import { anyMode } from './choices.ts';
import { anyCondition, denied } from './conditions.ts';
import { anyKind, type FilterLike, toFilter } from './descriptions.ts';
import { anyFilter, failing } from './filters.ts';
import type { Condition, Description, Effect, Filter } from './shapes.ts';

/** "Creature or Spectre", "a unit or a base", "if ... or ...", or a choice of effects within one sentence. */
export function or(...filters: FilterLike[]): Filter;
export function or(...kinds: Description[]): Description;
export function or(...conditions: Condition[]): Condition;
export function or(...effects: Effect[]): Effect;
export function or(...terms: (FilterLike | Description | Condition | Effect)[]): object {
  const form = typeof terms[0] === 'object' && terms[0].form;
  if (form === 'description') return anyKind(terms as Description[]);
  if (form === 'condition') return anyCondition(terms as Condition[]);
  return form === 'effect' ? anyMode(terms as Effect[]) : anyFilter(terms as FilterLike[]);
}

/** `is(it, not(unit()))` needs there to be such a card; `not(is(it, unit()))` does not. */
export function not(test: FilterLike | Description): Filter;
export function not(condition: Condition): Condition;
export function not(term: FilterLike | Description | Condition): Filter | Condition {
  return typeof term === 'object' && term.form === 'condition' ? denied(term) : failing(toFilter(term));
}
