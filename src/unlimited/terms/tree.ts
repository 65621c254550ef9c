/**
 * Terms as data: what a card was written with. `deal(2, a(unit()))` has the op "deal", and the args 2 and a node "a".
 * Nodes lie beside their terms, so terms keep their hidden classes, and a copy of a term does not pass for it.
 */
export interface Node {
  readonly op: string;
  readonly args: readonly Arg[];
  readonly term?: object;
}

export type Arg = Node | string | number | boolean | undefined;

const nodes = new WeakMap<object, Node>();

export const isNode = (arg: Arg): arg is Node => typeof arg === 'object';

/** A list has the op "list", and `{ from: it }` is "options" around "from". A function without a name is "opaque". */
export function nodeOf(value: object): Node {
  const known = nodes.get(value);
  if (known) return known;
  if (Array.isArray(value)) return { op: 'list', args: value.map(argOf) };
  if (typeof value === 'function') return { op: 'opaque', args: [] };
  return { op: 'options', args: Object.entries(value).map(([op, one]) => ({ op, args: [argOf(one)] })) };
}

const argOf = (value: unknown): Arg => (value instanceof Object ? nodeOf(value) : (value as Arg));

/** A term keeps its first node, so one that only renames a composition shows that composition. */
export function noted<T>(term: T, op: string, args: readonly Arg[] = []): T {
  if (term instanceof Object && !nodes.has(term)) nodes.set(term, { op, args, term });
  return term;
}

/** Names a term, or a function that makes terms. A lambda given to it becomes "lambda": its parameter, then its result. */
export function term<T>(op: string, made: T): T {
  if (typeof made !== 'function') return noted(made, op);
  const make = (...written: unknown[]): unknown => {
    const lambdas: Node[] = [];
    let isMade = false;
    const watched = (write: CallableFunction, i: number) => (it: unknown) => {
      const body = (write as (it: unknown) => unknown)(it);
      if (!isMade) lambdas[i] = { op: 'lambda', args: [argOf(it), argOf(body)] };
      return body;
    };
    const result = made(...written.map((one, i) => (typeof one === 'function' ? watched(one, i) : one)));
    isMade = true;
    const args = written.map((one, i) => lambdas[i] ?? argOf(one));
    return noted(result, op, args);
  };
  return noted(make as T, op);
}

/** Terms, each named as it is exported. */
export const termsOf = <Module extends object>(module: Module): Module =>
  Object.fromEntries(Object.entries(module).map(([op, made]) => [op, term(op, made)])) as Module;

/** Every node of a tree, outermost first, with the positions among args that lead to it. */
export function* walk(node: Node, path: readonly number[] = []): Generator<readonly [Node, readonly number[]]> {
  yield [node, path];
  for (const [i, arg] of node.args.entries()) if (isNode(arg)) yield* walk(arg, [...path, i]);
}
