/** Cards with more than one face: leaders, and units that can be pilots. */
import type { Ability, ActionAbility } from '../rules/ability.ts';
import { type Card, costOf, isInPlay } from '../rules/card.ts';
import type { Faces } from '../rules/definition.ts';
import { deployLeader } from '../rules/deploying.ts';
import { flipLeader } from '../rules/leaders.ts';
import { askCard, askWord, type Word } from '../rules/questions.ts';
import { affected, type Scope } from '../rules/scope.ts';
import { sideOf } from '../rules/state.ts';
import { eligibleHosts } from '../rules/upgrades.ts';
import { epicAction } from './abilities.ts';
import { condition } from './conditions.ts';
import { effect, onCards } from './effect.ts';
import { when } from './flow.ts';
import type { Condition, Effect, Target } from './shapes.ts';
import { term } from './tree.ts';

const isUndeployed = ({ self }: Scope): boolean => self.role === 'leader' && isInPlay(self);
const hostsFor = ({ game, self, seat }: Scope): Card[] => eligibleHosts(game, self, seat);
const ROLES: readonly Word[] = [
  { key: 'unit', label: 'Deploy as a unit' },
  { key: 'pilot', label: 'Deploy as a pilot' },
];

export const deploy = effect({
  intent: 1,
  say: () => 'deploy this leader',
  can: isUndeployed,
  act: (scope) => isUndeployed(scope) && affected([deployLeader(scope.game, scope.self, undefined)]),
});

const deployEitherWay = effect({
  intent: 1,
  say: () => 'deploy this leader as a unit, or as an upgrade on a friendly Vehicle unit without a Pilot on it',
  can: isUndeployed,
  act(scope) {
    const hosts = hostsFor(scope);
    const asPilot = hosts.length > 0 && askWord(scope, 'option', 'how do you deploy?', ROLES).key === 'pilot';
    const host = asPilot ? askCard(scope, 'choose the Vehicle to pilot', hosts, 1) : undefined;
    return affected([deployLeader(scope.game, scope.self, host)]);
  },
});

/** It enters play as an upgrade without being deployed (3.4.4b). */
export function flipOnto(hosts: Target): Effect {
  return onCards(hosts, {
    intent: 1,
    allows: (_, scope) => isUndeployed(scope),
    say: (voice) => `flip this leader and attach it as an upgrade to ${hosts.say(voice)}`,
    act: ([host], { game, self }) => [deployLeader(game, self, host, false)],
  });
}

/** For a leader with two leader sides. */
export const flip = effect({
  say: () => 'flip this leader',
  act({ game, self }) {
    flipLeader(game, self);
    return true;
  },
});

/** Marks an action as the one that deploys its leader. */
export const deploying = (ability: ActionAbility): ActionAbility => ({ ...ability, deploys: true });

const enoughResources: Condition = condition(
  (voice) => `you control ${voice.cost} or more resources`,
  ({ game, seat, self }) => sideOf(game, seat).resources.length >= costOf(self),
);

export interface LeaderSides {
  readonly leaderSide?: readonly Ability[];
  readonly unitSide?: readonly Ability[];
  readonly bothSides?: readonly Ability[];
  /** What it has as an upgrade. With this, its Epic Action can deploy it as a pilot, unless `deploysBy` is given. */
  readonly pilotSide?: readonly Ability[];
  /** In place of the usual Epic Action, which needs as many resources as its cost; `[]` for none. */
  readonly deploysBy?: readonly Ability[];
}

export const deploysIf = (test: Condition): ActionAbility => deploying(epicAction([], when(test, deploy)));
export const deploysAsUsual = deploysIf(enoughResources);
const deploysAsUnitOrPilot = term(
  'deploysAsUnitOrPilot',
  deploying(epicAction([], when(enoughResources, deployEitherWay))),
);

export function leader({ leaderSide = [], unitSide = [], bothSides = [], pilotSide, deploysBy }: LeaderSides): Faces {
  return {
    front: [...bothSides, ...leaderSide, ...(deploysBy ?? [pilotSide ? deploysAsUnitOrPilot : deploysAsUsual])],
    back: [...unitSide, ...bothSides],
    pilot: pilotSide ?? [],
  };
}

/** A unit that can be an upgrade: what it has as a unit (Piloting included), and what it has while attached. */
export const pilot = (asUnit: readonly Ability[], asUpgrade: readonly Ability[]): Faces => ({
  front: asUnit,
  pilot: asUpgrade,
});

/** Among a pilot's upgrade abilities. */
export const joinsAnotherPilot: Ability = {
  kind: 'attachment',
  allows: () => true,
  say: () => 'This upgrade can be played on a friendly Vehicle unit that already has a Pilot.',
};
