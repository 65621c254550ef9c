/** What a constant ability reads, worked out from its terms, so that the rules can skip refreshes. */
import type { Modifier } from '../rules/ability.ts';
import { EVERYTHING, Facet } from '../rules/facets.ts';
import { type Arg, isNode, nodeOf } from './tree.ts';

/** What each op reads besides what its args do. One that is not here reads everything, which costs only time. */
const OPS: Readonly<Partial<Record<keyof typeof Facet, string>>> = {
  cards: `self attached attachedBase it each unit upgrade card base token yourBase you anOpponent friendly enemy another
    ground space upgraded unique isLeader nonLeader isToken isUnit isUpgrade named costing cost ownedBy on carrying
    attachedTo capturedBy ofKind withChosen names aspects costs is thereIs controls youControl outnumbers compare
    forceIsWithYou both or not count different its having withThe times dividedBy atLeast atMost equalTo moreThan
    gets gainsEach Raid Restore someOpponent lambda`,
  damage: 'damaged undamaged damage remainingHp',
  readiness: 'exhausted isReady',
  attack: 'isAttacking isDefending attacking defending attackingA ambushing attacker defender',
  piles: 'inHand inHandOf inDiscard inResources resource youHaveResources',
  turn: 'youHaveInitiative duringActionPhase',
  stats: 'power remainingHp',
  abilities: 'withKeyword raidValue',
};

const byOp = new Map<string, number>();
for (const [kind, ops] of Object.entries(OPS))
  for (const op of ops.split(/\s+/)) byOp.set(op, (byOp.get(op) ?? 0) | Facet[kind as keyof typeof Facet]);

const readsOfArg = (arg: Arg): number =>
  isNode(arg) ? arg.args.reduce<number>((all, one) => all | readsOfArg(one), byOp.get(arg.op) ?? EVERYTHING) : 0;

export const readsOf = (...terms: (object | undefined)[]): number =>
  terms.reduce((all, term) => (term ? all | ((term as Modifier).reads ?? readsOfArg(nodeOf(term))) : all), 0);
