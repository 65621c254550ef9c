import type { Declaration } from '../rules/definition.ts';

/** Some cards of one set, by id. An id that is not in the set's table fails the type check. */
export type Declarations<Table> = { readonly [Id in keyof Table]?: Declaration };
