/** Effects on cards in play: defeating, capturing, readying, moving and taking them. */

import { at } from '../../core/at.ts';
import { does } from '../../core/text.ts';
import type { Arena } from '../facts.ts';
import { type Card, isInPlay, isPresent, isUnitInPlay } from '../rules/card.ts';
import { takeControl as changeControl } from '../rules/control.ts';
import { rescue as rescueCaptive } from '../rules/entering-play.ts';
import { causedEvent, EventKind } from '../rules/events.ts';
import { Facet } from '../rules/facets.ts';
import { capture, defeatBy } from '../rules/leaving-play.ts';
import { attach, disembark } from '../rules/moving-upgrades.ts';
import { named } from '../rules/naming.ts';
import { askCard } from '../rules/questions.ts';
import * as readiness from '../rules/readiness.ts';
import { isImmune } from '../rules/replacements.ts';
import { affected } from '../rules/scope.ts';
import { type FilterLike, unit } from './descriptions.ts';
import { effect, onCards } from './effect.ts';
import { inSequence, sayWith, stating } from './english.ts';
import { eligibleFor } from './filters.ts';
import { choose } from './flow.ts';
import { a } from './picks.ts';
import { seatsOf, you } from './players.ts';
import { lambdaOver } from './references.ts';
import type { Description, Effect, Player, Target } from './shapes.ts';
import { self } from './targets.ts';

const canBeDefeated = (card: Card): boolean => isPresent(card) && (card.zone === 'play' || card.zone === 'resources');

/** Units, upgrades, tokens, resources or bases. The outcome's cards are their last known information. */
export function defeat(target: Target): Effect {
  return onCards(target, {
    intent: -1,
    works: canBeDefeated,
    say: (voice) => `defeat ${target.say(voice)}`,
    act(cards, scope) {
      const doomed = cards.filter(canBeDefeated);
      const fallen = defeatBy(scope, doomed);
      if (fallen.length === doomed.length) return fallen;
      // A defeat that was replaced by something else still satisfies "if you do" (8.9.2).
      const escaped = doomed.filter(
        (card) => isPresent(card) && !isImmune(causedEvent(scope, EventKind.defeated, card)),
      );
      return escaped.length > 0 ? affected([...fallen, ...escaped], fallen.length) : fallen;
    },
  });
}

export function exhaust(target: Target): Effect {
  return onCards(target, {
    intent: -1,
    works: readiness.canExhaust,
    say: (voice) => `exhaust ${target.say(voice)}`,
    act: (cards, scope) => cards.filter((card) => readiness.exhaust(scope, card)),
  });
}

export function ready(target: Target): Effect {
  return onCards(target, {
    intent: 1,
    works: readiness.canReady,
    say: (voice) => `ready ${target.say(voice)}`,
    act: (cards, scope) => cards.filter((card) => readiness.ready(scope, card)),
  });
}

/** If the guard is picked, the lambda's argument is that guard. */
export function captures(guard: Target, captives: Target | ((guard: Target) => Target)): Effect {
  const by = (holder: Target): Effect => {
    const target = typeof captives === 'function' ? captives(holder) : captives;
    return onCards(target, {
      intent: -1,
      allows: (_, scope) => holder.all(scope).some(isInPlay),
      say: (voice) => `${stating(holder.say(voice), 'capture')} ${sayWith(voice, { doer: holder }, target)}`,
      act: (cards, scope) => holder.all(scope).flatMap((one) => capture(scope, one, cards)),
    });
  };
  return guard.from ? choose(guard, (it) => ({ ...by(it), intent: 1 })) : by(guard);
}

/** Each guard in turn picks a different captive, and then all are taken. */
export function eachCaptures(guards: Target, captives: (guard: Target) => Description): Effect {
  const over = lambdaOver(captives, guards);
  return onCards(guards, {
    intent: 1,
    say: (voice) =>
      `${guards.from ? `choose ${guards.say(voice)}. Each` : guards.say(voice)} captures ${over.saying(voice, () => over.body.say(voice))}`,
    act(cards, scope) {
      const pairs = new Map<Card, Card>();
      const preyOf = (guard: Card): Card[] =>
        pairs.has(guard)
          ? []
          : over.body.all(over.on(scope, guard)).filter((card) => ![...pairs.values()].includes(card));
      const nextGuard = (): Card | undefined => cards.find((guard) => preyOf(guard).length > 0);
      for (let first = nextGuard(); first; first = nextGuard()) {
        const prey = preyOf(first);
        const rivals = cards.filter((guard) => preyOf(guard).some((card) => prey.includes(card)));
        const guard =
          rivals.length > prey.length ? askCard(scope, 'choose the next unit to capture with', rivals, 1) : first;
        pairs.set(guard, askCard(scope, `choose the unit that ${named(guard)} captures`, preyOf(guard), -1));
      }
      return [...pairs].flatMap(([guard, captive]) => capture(scope, guard, [captive]));
    },
  });
}

export function rescue(target: Target): Effect {
  return onCards(target, {
    intent: 1,
    works: isPresent,
    say: (voice) => `rescue ${target.say(voice)}`,
    act: (cards, { game }) => cards.flatMap((card) => rescueCaptive(game, card) ?? []),
  });
}

/** Units, upgrades or resources. */
export function takeControl(target: Target, who: Player = you): Effect {
  const whole: Effect = onCards(target, {
    intent: -1,
    works: isPresent,
    say(voice) {
      if (who === you) return `take control of ${target.say(voice)}`;
      const taking = `${stating(who.say(voice), 'take')} control of`;
      if (!target.from) return `${taking} ${target.say(voice)}`;
      return inSequence([`choose ${target.say(voice)}`, `${taking} ${target.plural ? 'them' : 'it'}`]);
    },
    act: (cards, scope) =>
      seatsOf(who, scope, whole, 1).flatMap((seat) => cards.filter((card) => changeControl(scope, card, seat))),
  });
  return { ...whole, theirs: who !== you };
}

export function giveBack(target: Target): Effect {
  return onCards(target, {
    intent: 0,
    works: isPresent,
    say: (voice) => `return control of ${target.say(voice)} to ${target.plural ? 'their owners' : 'its owner'}`,
    act: (cards, scope) => cards.filter((card) => changeControl(scope, card, card.owner)),
  });
}

/** Each card goes to the controller of the next, and the last to that of the first. One can fail without the others. */
export function exchangeControl(first: Target, second: Target): Effect {
  return effect({
    say: (voice) => `exchange control of ${first.say(voice)} and ${second.say(voice)}`,
    act(scope) {
      const cards = [...first.all(scope), ...second.all(scope)];
      const seats = cards.map(({ controller }) => controller);
      if (cards.length < 2) return false;
      return cards.map((card, i) => changeControl(scope, card, at(seats, (i + 1) % seats.length))).every(Boolean);
    },
  });
}

/** Moves an upgrade to another host, or makes a unit an upgrade. The outcome is the host. */
export function attachTo(upgrade: Target, host: Target): Effect {
  return onCards(host, {
    intent: 1,
    allows: (card, scope) =>
      isInPlay(card) && upgrade.all(scope).some((one) => isInPlay(one) && one.host !== card && one !== card),
    say: (voice) =>
      `attach ${upgrade.say(voice)}${upgrade === self && voice.self === 'this unit' ? ' as an upgrade' : ''} to ${host.say(voice)}`,
    act(hosts, scope) {
      for (const one of upgrade.all(scope)) for (const card of hosts) attach(scope.game, one, card);
      return hosts;
    },
  });
}

/** Moves an upgrade to another unit that its restriction allows. */
export function reattach(upgrade: Target, ...filters: FilterLike[]): Effect {
  const hosts = unit(eligibleFor(upgrade), ...filters);
  return {
    ...attachTo(upgrade, a(hosts)),
    say: (voice) => `attach ${upgrade.say(voice)} to a different ${hosts.phrase(voice, false)}`,
  };
}

export function detachAsUnit(pilot: Target): Effect {
  return onCards(pilot, {
    intent: 0,
    works: isInPlay,
    say: (voice) => `move ${pilot.say(voice)} to the ground arena as an exhausted unit`,
    act(cards, { game }) {
      const pilots = cards.filter(isInPlay);
      for (const card of pilots) disembark(game, card);
      return pilots;
    },
  });
}

export function moveTo(arena: Arena, target: Target): Effect {
  const moves = (card: Card): boolean => isUnitInPlay(card) && card.arena !== arena;
  return onCards(target, {
    intent: 0,
    works: moves,
    say: (voice) => `move ${target.say(voice)} to the ${arena} arena`,
    act(cards, { game, seat }) {
      const units = cards.filter(moves);
      for (const unit of units) {
        unit.arena = arena;
        game.changed |= Facet.cards;
        game.log?.(`${does(seat, 'move')} ${named(unit)} to the ${arena} arena.`);
      }
      return units;
    },
  });
}
