/** What a card does, as plain JSON for programs. It is read from the tree of its terms, never from its English. */
import { onceEach } from '../core/once-each.ts';
import {
  amountsIn,
  formOf,
  isRecipient,
  negated,
  type Recipient,
  recipient,
  recipientOf,
  type Setting,
  type Side,
  sideOf,
  tagsOf,
  triggerOf,
  wordsIn,
} from './profile/clause-parts.ts';
import type { Face } from './rules/definition.ts';
import { type Arg, isNode, type Node, nodeOf } from './terms/tree.ts';

/** One thing that a card does. */
export interface Clause {
  /** An op: deal, defeat, draw, gets, Sentinel, costsLess, prevent... */
  readonly does: string;
  /** played, attack, defeated, deployed, defense, attackEnds, action, event, constant, or a happening's op. */
  readonly when: readonly string[];
  readonly to?: Recipient;
  readonly amounts: readonly (number | 'variable')[];
  /** The rest of what it was written with: the token given, the keyword lost, what an amount counts. */
  readonly details: readonly string[];
  /** An action's costs, and whatever comes before "if you do". */
  readonly costs: readonly { readonly does: string; readonly amount?: number }[];
  readonly conditions: readonly string[];
  readonly optional: boolean;
  /** attack, action, phase, round, source (while the card is in play) or game. */
  readonly lasts?: string;
  readonly limit?: { readonly times: number; readonly period: string };
  /** What the happening in `when` is about. */
  readonly about?: Recipient;
  /** Who carries it out, if not the card's controller. */
  readonly by?: Side;
  /** Who has the ability, if it is one that the card grants. */
  readonly grantedTo?: Recipient;
  /** It is one of several to choose from. */
  readonly modal?: true;
  /** It is put off until `when`, by an ability that resolved at these times. */
  readonly after?: readonly string[];
}

type Inherited = 'when' | 'costs' | 'conditions' | 'optional' | 'lasts' | 'limit' | 'grantedTo' | 'modal' | 'after';

/** What the terms around a deed say of it. */
interface Frame extends Setting, Pick<Clause, Inherited> {
  /** What a change, or a deed with no target of its own, applies to. */
  readonly subject?: Recipient | undefined;
}

/** The clauses of a term. The first one's recipient is what a reference to its outcome stands for. */
type Reader = (args: readonly Arg[], frame: Frame) => Clause[];

const SELF = recipient('self', 'friendly');

/** An effect, an ability, a change to a card or to a play, or an alteration of an event. */
function isDeed(arg: Arg): arg is Node {
  if (!isNode(arg)) return false;
  if (arg.op === 'list' || arg.op === 'lambda') return arg.args.some(isDeed);
  const { term = {} } = arg;
  return formOf(arg) === 'effect' || ['kind', 'plan', 'arrive', 'alter'].some((field) => field in term);
}

function readAll(args: readonly Arg[], frame: Frame, it = frame.subject): Clause[] {
  return args.filter(isDeed).flatMap((node) => {
    if (node.op === 'lambda') return readAll(node.args.slice(1), referring(node, frame, it));
    const within = formOf(node) === 'effect' ? { ...frame, subject: undefined } : frame;
    return (READERS[node.op] ?? deed(node.op))(node.args, within);
  });
}

function referring({ args: [parameter] }: Node, frame: Frame, it: Recipient | undefined): Frame {
  const reference = isNode(parameter) && parameter.op === 'playerOf' ? parameter.args[0] : parameter;
  if (!isNode(reference) || reference.op !== 'it') return frame;
  return { ...frame, references: Object.assign([...frame.references], { [Number(reference.args[0])]: it }) };
}

const recipientIn = (args: readonly Arg[], frame: Frame): Recipient | undefined => {
  const node = args.find(isRecipient) ?? args.find((arg) => formOf(arg) === 'player');
  return isNode(node) ? recipientOf(node, frame) : undefined;
};

/** What goes without saying for some op. */
interface Usual extends Partial<Pick<Clause, 'to' | 'amounts' | 'lasts'>> {
  readonly count?: Recipient['count'];
  /** It can only be done to the actor's own cards. */
  readonly isOwn?: true;
}

/** A clause of its own, and then those of the changes and effects that it holds. */
const deed =
  (does: string, { count, isOwn, ...usual }: Usual = {}): Reader =>
  (args, frame) => {
    const { actor, references, subject, ...inherited } = frame;
    const found = recipientIn(args, frame) ?? usual.to ?? subject;
    const to = found && { ...found, ...(count && { count }), ...(isOwn && { side: actor }) };
    const amounts = amountsIn(args);
    const plain = args.filter((arg) => !isDeed(arg) && !isRecipient(arg) && formOf(arg) !== 'player');
    const clause: Clause = {
      does,
      ...inherited,
      to,
      amounts: amounts.length > 0 ? amounts : (usual.amounts ?? []),
      details: [...new Set(plain.flatMap(wordsIn))],
      by: actor === 'friendly' ? undefined : actor,
    } as Clause;
    return [clause, ...readAll(args, { ...frame, subject: to, ...(usual.lasts && { lasts: usual.lasts }) })];
  };

/** No clause of its own: it says something of all that it holds. */
const framing =
  (says: Partial<Frame> | ((args: readonly Arg[], frame: Frame) => Partial<Frame>) = {}): Reader =>
  (args, frame) =>
    readAll(args, { ...frame, ...(typeof says === 'function' ? says(args, frame) : says) });

const given = (frame: Frame, ...tags: string[]): Frame => ({
  ...frame,
  conditions: [...new Set([...frame.conditions, ...tags])],
});

const paying = (frame: Frame, price: readonly Clause[]): Frame => ({
  ...frame,
  optional: frame.optional || price.some(({ optional }) => optional),
  costs: [
    ...frame.costs,
    ...price.map(({ does, amounts: [amount] }) => ({ does, ...(typeof amount === 'number' && { amount }) })),
  ],
});

/** The start of an ability. One that has a subject is being granted to it. */
function opening(frame: Frame, when: readonly string[]): Frame {
  const { subject, ...rest } = frame;
  const isGranted = subject !== undefined && subject.kind !== 'self';
  const isPutOff = frame.when[0] !== 'constant';
  return {
    ...rest,
    when,
    about: undefined,
    ...(isGranted && { grantedTo: subject }),
    ...(isPutOff && { after: frame.when }),
  };
}

const at =
  (when: string): Reader =>
  (args, frame) =>
    readAll(args, opening(frame, [when]));

const triggered: Reader = ([trigger, ...rest], frame) => {
  const { when, conditions, about } = triggerOf(trigger as Node, frame);
  return readAll(rest, { ...given(opening(frame, when), ...conditions), about });
};

const replacing: Reader = ([happening, ...rest], frame) => {
  const { when, conditions, about } = triggerOf(happening as Node, frame);
  return readAll(rest, { ...given(opening(frame, when), 'instead', ...conditions), about, subject: about });
};

const action: Reader = ([costs, ...effects], frame) => {
  const start = opening(frame, ['action']);
  return readAll(effects, paying(start, readAll([costs], start)));
};

const once = (period: string): Pick<Frame, 'limit'> => ({ limit: { times: 1, period } });

const changing = (lasts?: string): Reader =>
  framing((args, frame) => ({ subject: recipientIn(args, frame) ?? frame.subject, ...(lasts && { lasts }) }));

const conditional =
  (reader: Reader): Reader =>
  ([test, ...rest], frame) =>
    reader(rest, given(frame, ...tagsOf(isNode(test) && test.op === 'lambda' ? test.args[1] : test)));

/** A pick is no clause, but later terms refer to it. */
function following(first: Arg, frame: Frame): { clauses: Clause[]; outcome: Recipient | undefined } {
  const clauses = readAll([first], frame);
  const { to, by } = clauses[0] ?? {};
  const picked = to && by ? { ...to, filters: [...to.filters, `pickedBy:${by}`] } : to;
  return { clauses, outcome: isRecipient(first) ? recipientOf(first, frame) : picked };
}

const using: Reader = ([first, then], frame) => {
  const { clauses, outcome } = following(first, frame);
  return [...clauses, ...readAll([then], frame, outcome)];
};

const ifYouDo: Reader = ([first, then, otherwise], frame) => {
  const { clauses, outcome } = following(first, frame);
  return [
    ...clauses,
    ...readAll([then], given(paying(frame, clauses), 'ifYouDo'), outcome),
    ...readAll([otherwise], given(frame, 'not:ifYouDo')),
  ];
};

/** The first arg is who does it, and the last whom it is done to. */
const doneBy =
  (does: string): Reader =>
  ([doer, ...rest], frame) => {
    const last = rest.at(-1);
    if (!isNode(last) || last.op !== 'lambda') return deed(does)(rest, frame);
    return deed(does)([...rest.slice(0, -1), last.args[1]], referring(last, frame, recipientIn([doer], frame)));
  };

const ofPlays = (count: Recipient['count'], says: Partial<Frame> = {}): Reader =>
  framing((args, frame) => {
    const who = args.find((arg) => formOf(arg) === 'player');
    const cards = recipientIn(args, frame) ?? SELF;
    return { subject: { ...cards, side: sideOf(who, frame), count }, ...says };
  });

const deploying =
  (test: (args: readonly Arg[]) => string[], ...details: string[]): Reader =>
  (args, frame) =>
    deed('deploy')(details, { ...given(opening(frame, ['action']), ...test(args)), ...once('game'), subject: SELF });

const plainly = framing();
const modal = framing({ modal: true });
const ANY_NUMBER = { count: 'any' } as const;

const READERS: Record<string, Reader> = {
  ...Object.fromEntries(
    'list and together allOrNothing afterwards reworded deploying gains andThen replaceWith onArrival withOpponent'
      .split(' ')
      .map((op) => [op, plainly]),
  ),
  whenPlayed: at('played'),
  onAttack: at('attack'),
  whenDefeated: at('defeated'),
  whenDeployed: at('deployed'),
  onDefense: at('defense'),
  whenAttackEnds: at('attackEnds'),
  asItEnters: at('entersPlay'),
  does: at('event'),
  whenever: triggered,
  later: triggered,
  instead: replacing,
  firstTimeEachPhase: (args, frame) => replacing(args, { ...frame, ...once('phase') }),
  action,
  epicAction: (args, frame) => action(args, { ...frame, ...once('game') }),
  deploysAsUsual: deploying(() => ['youHaveResources']),
  deploysAsUnitOrPilot: deploying(() => ['youHaveResources'], 'asPilot'),
  deploysIf: deploying(([test]) => tagsOf(test)),
  onceEachRound: framing(once('round')),
  onceEachPhase: framing(once('phase')),
  limited: framing(([limit]) => ({
    limit: { times: Number(amountsIn([limit])[0]), period: `${wordsIn(limit).at(-1)}` },
  })),
  worksFrom: framing(([zone], frame) => given(frame, `worksFrom:${zone}`)),
  usableBy: framing(([users], frame) => given(frame, `usableBy:${users}`)),
  always: changing(),
  asLongAs: conditional(changing()),
  Coordinate: (args, frame) => [...deed('Coordinate')([], frame), ...readAll(args, given(frame, 'Coordinate'))],
  Bounty: (args, frame) => {
    // The reward goes to an opponent of the bearer, which for a granted Bounty is usually an enemy unit.
    const actor = frame.subject?.kind === 'self' ? 'enemy' : 'friendly';
    const reward = given({ ...opening(frame, ['defeated', 'isCaptured']), actor, optional: true }, 'Bounty');
    return [...deed('Bounty')([], frame), ...readAll(args, reward)];
  },
  Smuggle: (args, frame) =>
    deed('Smuggle')(
      args.filter((arg) => !isDeed(arg)),
      paying(frame, readAll(args, frame)),
    ),
  alternativeCost: (args, frame) => deed('alternativeCost')([], paying(frame, readAll(args, frame))),
  additionalCost: (args, frame) => deed('additionalCost')([], paying(frame, readAll(args, frame))),
  forAttack: changing('attack'),
  forItsNextAction: changing('action'),
  forPhase: changing('phase'),
  gaining: changing('phase'),
  forRound: changing('round'),
  whileInPlay: changing('source'),
  inForce: framing(([until]) => ({ lasts: `${until}` })),
  nextTime: framing({ lasts: 'phase', ...once('phase') }),
  thisCard: ofPlays(1),
  thisCardIf: conditional(ofPlays(1)),
  cardsPlayed: ofPlays('each'),
  firstPlayed: (args, frame) => ofPlays(1, once(`${wordsIn(args[0])[0]}`))(args, frame),
  nextPlayed: ofPlays(1, { lasts: 'phase' }),
  onlyIf: conditional(plainly),
  may: framing({ optional: true }),
  when: ([test, then, otherwise], frame) => [
    ...readAll([then], given(frame, ...tagsOf(test))),
    ...readAll([otherwise], given(frame, ...tagsOf(test).map(negated))),
  ],
  using,
  choose: using,
  forEachOf: using,
  forEachPlayer: (args, frame) => readAll(args, frame, recipientIn(args, frame)),
  ifYouDo,
  atThePriceOf: ifYouDo,
  forEachWhoDoes: ifYouDo,
  withTheForce: framing((_, frame) => ({ ...paying(frame, deed('useTheForce')([], frame)), optional: true })),
  by: framing(([who], frame) => ({ actor: sideOf(who, frame) })),
  forAnyPlayers: framing({ actor: 'any', optional: true }),
  unlessRefusedBy: modal,
  or: modal,
  chooseOne: modal,
  chooseModes: modal,
  chooseOneNotYetChosen: modal,
  repeat: framing(([times], frame) => given(frame, 'repeat', ...wordsIn(times).map((word) => `repeat:${word}`))),
  oneAtATime: framing((_, frame) => given(frame, 'repeat')),
  deals: doneBy('deal'),
  captures: doneBy('captures'),
  eachCaptures: doneBy('captures'),
  draw: deed('draw', { amounts: [1] }),
  readyResources: deed('readyResources', { amounts: [1] }),
  discardFromHand: ([count = 1], frame) =>
    deed('discard', { to: recipient('card', frame.actor, Number(count), 'inHand') })([], frame),
  create: (args, frame) => deed('create', { to: recipient('token', frame.actor) })(args, frame),
  divide: deed('divide', ANY_NUMBER),
  distribute: deed('distribute', ANY_NUMBER),
  healAmong: deed('healAmong', ANY_NUMBER),
  searchAndDraw: deed('searchAndDraw', { isOwn: true }),
  attackWith: deed('attackWith', { lasts: 'attack', isOwn: true }),
  attackWithSeveral: deed('attackWith', { lasts: 'attack', isOwn: true, ...ANY_NUMBER }),
  entersPlayReady: ([units, only], frame) => deed('entersReady')([units], given(frame, ...tagsOf(only))),
};

const PRINTED: Frame = {
  actor: 'friendly',
  references: [],
  subject: SELF,
  when: ['constant'],
  costs: [],
  conditions: [],
  optional: false,
};

/** One clause for each thing that a face does, within modes, granted abilities and delayed effects too. */
export const profileOf = onceEach((face: Face): readonly Clause[] => {
  const clauses = readAll(face.printed.abilities.map(nodeOf), PRINTED).filter(({ does }) => does !== 'select');
  // This drops the fields that are undefined.
  return JSON.parse(JSON.stringify(clauses));
});
