/** The parts of a clause that are read from one term: whom it reaches, how much, and on what condition. */
import { type Arg, isNode, type Node, walk } from '../terms/tree.ts';

export type Side = 'friendly' | 'enemy' | 'any';

export interface Bound {
  /** A measure: cost, power, remainingHp, damage. Against a number that varies there is no `least` or `most`. */
  readonly of: string;
  readonly least?: number;
  readonly most?: number;
}

export interface Recipient {
  /** A noun (unit, base, upgrade, card, player...), or a card at hand (self, attached, defender...). */
  readonly kind: string;
  /** As the card's controller sees it, even where an opponent picks. */
  readonly side: Side;
  readonly count: number | 'each' | 'any';
  /** Ops, traits and aspects, such as "ground", "inHand", "not:Vehicle" and "withKeyword:Sentinel". */
  readonly filters: readonly string[];
  readonly bounds: readonly Bound[];
}

/** What words mean at some point of an ability. */
export interface Setting {
  /** The side of whoever is "you". */
  readonly actor: Side;
  /** What each reference stands for, by its slot. */
  readonly references: readonly (Recipient | undefined)[];
  /** What the trigger is about, which `thatCard` stands for. */
  readonly about?: Recipient | undefined;
}

export const formOf = (arg: Arg): unknown =>
  isNode(arg) && arg.term && 'form' in arg.term ? arg.term.form : undefined;

export const isRecipient = (arg: Arg): arg is Node => ['target', 'description'].includes(`${formOf(arg)}`);

export const recipient = (
  kind: string,
  side: Side,
  count: Recipient['count'] = 1,
  ...filters: string[]
): Recipient => ({
  kind,
  side,
  count,
  filters,
  bounds: [],
});

const OPPOSITE = { friendly: 'enemy', enemy: 'friendly', any: 'any' } as const;

export const negated = (word: string): string => (word.startsWith('not:') ? word.slice(4) : `not:${word}`);

export function sideOf(who: Arg, setting: Setting): Side {
  if (!isNode(who) || ['you', 'friendly'].includes(who.op)) return setting.actor;
  if (who.op === 'inPlayerOrder') return sideOf(who.args[0], setting);
  if (/Opponent$|^defendingPlayer$|^enemy$/.test(who.op)) return OPPOSITE[setting.actor];
  return isRecipient(who.args[0]) ? recipientOf(who.args[0], setting).side : 'any';
}

/** The names and words within a term, without those that only hold it together. */
export function wordsIn(arg: Arg): string[] {
  if (!isNode(arg)) return typeof arg === 'string' ? [arg] : [];
  if (arg.op === 'nonLeader') return ['not:isLeader'];
  if (arg.op === 'it') return [];
  const inner = arg.args.flatMap((one) => (typeof one === 'number' ? `${arg.op}:${one}` : wordsIn(one)));
  if (arg.op === 'not') return inner.map(negated);
  return ['list', 'options', 'lambda', 'a'].includes(arg.op) ? inner : [arg.op, ...inner];
}

/** "youControl" and "youControl:Force": a term's op, and that op with each word within it. */
export function tagsOf(arg: Arg): string[] {
  if (!isNode(arg) || arg.op === 'nonLeader') return wordsIn(arg);
  if (arg.op === 'not') return arg.args.flatMap(tagsOf).map(negated);
  if (arg.op === 'someOpponent' && isNode(arg.args[0])) return tagsOf(arg.args[0].args[1]);
  if (arg.op === 'both') return arg.args.flatMap(tagsOf);
  if (arg.op === 'or') return ['or', ...arg.args.flatMap(tagsOf)];
  return [arg.op, ...arg.args.flatMap(wordsIn).map((word) => `${arg.op}:${word}`)];
}

function boundOf(of: string, { op, args: [limit] }: Node): Bound {
  if (typeof limit !== 'number') return { of };
  const least = { atLeast: limit, moreThan: limit + 1, equalTo: limit }[op];
  const most = { atMost: limit, lessThan: limit - 1, equalTo: limit }[op];
  return { of, ...(least !== undefined && { least }), ...(most !== undefined && { most }) };
}

const PLACE = /^in(Hand|Discard|Resources)(Of)?$/;

function narrowed(to: Recipient, filter: Arg, setting: Setting): Recipient {
  const tagged = (...tags: string[]): Recipient => ({ ...to, filters: [...new Set([...to.filters, ...tags])] });
  if (!isNode(filter)) return tagged(...tagsOf(filter));
  const { op, args } = filter;
  const [first, last] = [args[0], args.at(-1)];
  if (op === 'friendly' || op === 'enemy') return { ...to, side: sideOf(filter, setting) };
  if (op === 'controlledBy') return { ...to, side: sideOf(first, setting) };
  if (op === 'inAnyDiscard') return { ...tagged('inDiscard'), side: 'any' };
  if (PLACE.test(op)) return { ...tagged(op.replace(/Of$/, '')), side: sideOf(first, setting) };
  if (op === 'among' && isNode(first)) {
    const { side, filters } = recipientOf(first, setting);
    return { ...tagged(op, ...filters), side: to.side === 'any' ? side : to.side };
  }
  if (op === 'combined' && isNode(first))
    return { ...tagged(op), bounds: [...to.bounds, boundOf(first.op, { op: 'atMost', args: [last] })] };
  if ((op !== 'costing' && op !== 'having') || !isNode(first) || !isNode(last)) return tagged(...tagsOf(filter));
  const of = op === 'costing' ? 'cost' : first.op;
  const varying = typeof last.args[0] === 'number' ? [] : [`${of}:${last.op}`];
  return { ...tagged(...varying), bounds: [...to.bounds, boundOf(of, last)] };
}

const NOUNS: Record<string, string> = { leaderCard: 'leader' };
const PICKS: Record<string, Recipient['count']> = { each: 'each', anyNumberOf: 'any', allBut: 'any' };

/** Of a target, a description or a player. */
export function recipientOf(node: Node, setting: Setting): Recipient {
  const { op, args } = node;
  const inner = args.filter(isRecipient).map((arg) => recipientOf(arg, setting));
  const [first] = inner;
  const number = args.find((arg) => typeof arg === 'number') ?? (formOf(args[0]) === 'amount' ? 'any' : 1);
  if (op === 'inPlayerOrder' && isNode(args[0])) return recipientOf(args[0], setting);
  if (formOf(node) === 'player') return recipient('player', sideOf(node, setting), op.startsWith('each') ? 'each' : 1);
  if (first && (op === 'or' || op === 'allOf'))
    return {
      kind: [...new Set(inner.map(({ kind }) => kind))].join('/'),
      side: inner.every(({ side }) => side === first.side) ? first.side : 'any',
      count: op === 'or' ? 1 : inner.length,
      filters: [...new Set([op, ...inner.flatMap(({ filters }) => filters)])],
      bounds: inner.flatMap(({ bounds }) => bounds),
    };
  const narrow = (to: Recipient, filters: readonly Arg[]): Recipient =>
    filters.reduce((all: Recipient, filter) => narrowed(all, filter, setting), to);
  if (formOf(node) === 'description') return narrow(recipient(NOUNS[op] ?? op, 'any'), args);
  switch (op) {
    case 'it':
      return setting.references[Number(args[0])] ?? recipient('card', 'any');
    case 'thatCard':
      return setting.about ?? recipient(op, 'any');
    case 'self':
      return recipient(op, 'friendly');
    case 'defender':
      return recipient(op, 'enemy');
    case 'hostOf':
      return recipient('unit', 'any', 1, op);
    case 'yourBase':
    case 'baseOf':
      return recipient('base', sideOf(args[0], setting));
    case 'handOf':
      return recipient('card', sideOf(args[0], setting), 'each', 'inHand');
    case 'topCard':
    case 'topCards':
      return recipient('card', sideOf(args[1], setting), number, 'topCards');
  }
  if (!first) return recipient(op, 'any');
  if (op === 'moved') return first;
  const constraints = args.filter((arg) => isNode(arg) && !formOf(arg));
  const manner = ['a', 'oneOfEachOpponent', 'each', 'exactly', 'anyNumberOf'].includes(op)
    ? []
    : [op === 'allBut' ? `${op}:${number}` : op];
  return narrow({ ...first, count: PICKS[op] ?? number }, [...manner, ...constraints]);
}

export function amountsIn(args: readonly Arg[]): (number | 'variable')[] {
  return args.flatMap((arg) => {
    if (!isNode(arg)) return typeof arg === 'number' ? [arg] : arg === 'all' ? ['variable'] : [];
    if (arg.op === 'options') return amountsIn(arg.args.flatMap((option) => (isNode(option) ? option.args : [])));
    if (arg.op === 'upTo' && formOf(arg) === 'allowance') return amountsIn(arg.args);
    return ['amount', 'allowance', 'measure'].includes(`${formOf(arg)}`) ? ['variable'] : [];
  });
}

const MOMENTS: Record<string, string> = {
  Played: 'played',
  PlayedAsUnit: 'played',
  Smuggled: 'played',
  Attack: 'attack',
  Defeated: 'defeated',
  Deployed: 'deployed',
  Defense: 'defense',
  AttackEnds: 'attackEnds',
};

/** One happening or a list of them: their names, what narrows them, and the cards or player that the first is about. */
export function triggerOf(
  trigger: Node,
  setting: Setting,
): { when: string[]; conditions: string[]; about?: Recipient } {
  const happenings = [...walk(trigger)].map(([node]) => node).filter((node) => formOf(node) === 'happening');
  const [inner, ...rest] = trigger.args;
  if (trigger.op === 'list') {
    const each = trigger.args.filter(isNode).map((one) => triggerOf(one, setting));
    return { ...each[0], when: each.flatMap(({ when }) => when), conditions: each.flatMap((one) => one.conditions) };
  }
  const narrows = happenings.find((node) => node !== trigger && trigger.args.includes(node));
  if (narrows) {
    const plain = triggerOf(narrows, setting);
    const further = narrows === inner && rest.length > 0 ? rest.flatMap(tagsOf) : [trigger.op];
    return { ...plain, conditions: [...plain.conditions, ...further] };
  }
  const named = isNode(inner) && inner.op === 'options' ? inner.args.filter(isNode) : [];
  const parts = [...named.toSorted((one) => (one.op === 'to' ? -1 : 0)).flatMap(({ args }) => args), ...trigger.args];
  const subject = trigger.op === 'attacksAndDefeats' ? parts.at(-1) : parts.find(isRecipient);
  const who = parts.find((part) => formOf(part) === 'player');
  const about = subject ?? who;
  const cards = isNode(about) ? recipientOf(about, setting) : undefined;
  return {
    when: [MOMENTS[trigger.op] ?? trigger.op],
    conditions: trigger.op === 'Smuggled' ? ['using Smuggle'] : named.flatMap(tagsOf),
    ...(cards && { about: who && cards.side === 'any' ? { ...cards, side: sideOf(who, setting) } : cards }),
  };
}
