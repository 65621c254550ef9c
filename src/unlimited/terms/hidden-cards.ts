/** Looking at, revealing, searching and disclosing hidden cards (8.13, 8.25, 8.26, 8.38). */
import { does, listed } from '../../core/text.ts';
import type { Aspect } from '../facts.ts';
import { type Card, isPresent } from '../rules/card.ts';
import * as flow from '../rules/card-flow.ts';
import { topOfDeck } from '../rules/deck-cards.ts';
import { causedEvent, EventKind } from '../rules/events.ts';
import { uncovered } from '../rules/icons.ts';
import { ask, orDone } from '../rules/questions.ts';
import { propose } from '../rules/replacements.ts';
import { affected, NOTHING, type Outcome, type Scope, SKIPPED } from '../rules/scope.ts';
import { sideOf } from '../rules/state.ts';
import type { Sayable } from '../rules/voice.ts';
import { buryAtRandom, moveToBottom, show, shuffleDeck } from '../rules/zones.ts';
import { type AmountLike, toAmount } from './amounts.ts';
import { card } from './descriptions.ts';
import { effect, onCards } from './effect.ts';
import { anyFilter } from './filters.ts';
import { and, using } from './flow.ts';
import { drawThese, putOn, taken } from './moving-cards.ts';
import { a, anyNumberOf, upTo } from './picks.ts';
import { among, inHand } from './places.ts';
import { whose, you } from './players.ts';
import { numberOf, quantity } from './quantities.ts';
import type { Effect, Player, Target } from './shapes.ts';
import { given, topCards } from './targets.ts';

export function lookAt(target: Target): Effect {
  return onCards(target, {
    intent: 0,
    say: (voice) => `look at ${target.say(voice)}`,
    act: (cards, { game, seat }) => flow.lookAt(game, seat, cards),
  });
}

export const reveal = (target: Target): Effect => revealing(target, (voice) => `reveal ${taken(target.say(voice))}`);

function revealing(target: Target, say: Effect['say']): Effect {
  return onCards(target, { intent: 0, works: isPresent, say, act: (cards, { game }) => flow.reveal(game, cards) });
}

/** Those of a target's cards that have not been moved since. */
export const theRestOf = (target: Target): Target =>
  given('card', 'the rest', (scope) => target.all(scope).filter(isPresent), true);

/** Look at the top cards, put any of them on the bottom and the rest on top. */
export function sortTop(count: number): Effect {
  return using(lookAt(topCards(count)), (seen) => ({
    ...and(putOn('bottom', anyNumberOf(card(among(seen)))), putOn('top', theRestOf(seen))),
    say: (voice) => `put any number of them on the bottom of ${voice.your} deck and the rest on top, in any order`,
  }));
}

/**
 * Finds cards among the top `depth` of a deck, or all of it; use the outcome with `using`. The rest go to the bottom at
 * random, or the deck is shuffled. The cards found wait under the deck, where nothing that follows can draw them.
 */
export function search(written: AmountLike | 'deck', target: Target, who: Player = you): Effect {
  const depth = written === 'deck' ? undefined : toAmount(written);
  return effect({
    intent: 1,
    about: target,
    can: (scope) => who.all(scope).some((seat) => sideOf(scope.game, seat).deck.length > 0),
    say(voice) {
      const deck = `${whose(who, voice)} deck`;
      voice.deck = deck;
      const part = !depth
        ? deck
        : /^\d/.test(depth.say(voice))
          ? `the top ${quantity(depth, voice, 'card')} of ${deck}`
          : numberOf(depth, voice, `cards from the top of ${deck}`);
      return `search ${part} for ${target.say(voice)}`;
    },
    act(scope, whole) {
      const { game, seat } = scope;
      const [owner = seat] = who.all(scope);
      const side = sideOf(game, owner);
      const proposal = causedEvent(scope, EventKind.searching, side.base, depth?.value(scope) ?? side.deck.length);
      if (depth) propose(game, proposal);
      const seen = topOfDeck(game, owner, proposal.amount);
      if (seen.length === 0) return NOTHING;
      for (const one of seen) show(game, one, 1 << seat);
      game.log?.(
        `${does(seat, 'search', 'searches')} ${depth ? `the top ${seen.length} cards of ` : ''}${owner === seat ? 'the' : `{${owner}'s}`} deck.`,
      );
      const found = target.pick(scope, { term: whole, intent: 1, among: seen });
      if (depth)
        buryAtRandom(
          game,
          seen.filter((one) => !found.includes(one)),
        );
      else shuffleDeck(game, owner);
      for (const one of found) show(game, one, 1 << seat);
      return affected(found.map((one) => moveToBottom(game, one)));
    },
  });
}

/** The usual search. What was found is revealed, unless any card would have done. */
export function searchAndDraw(
  depth: AmountLike | 'deck',
  target: Target,
  shown = target.from?.selective === true,
): Effect {
  const found = search(depth, target);
  const whole = using(found, (cards) => (shown ? [reveal(cards), drawThese(cards)] : drawThese(cards)));
  const them = target.plural ? 'them' : 'it';
  return {
    ...whole,
    say: (voice) =>
      voice.you === 'they'
        ? `${found.say(voice)}. They ${shown ? 'reveal and ' : ''}draw ${them}`
        : `${found.say(voice)}${shown ? `, reveal ${them}` : ''} and draw ${them}`,
    run(scope) {
      const outcome = whole.run(scope);
      return { ...outcome, cards: outcome.cards.map((one) => one.next ?? one) };
    },
  };
}

function missingIcons(icons: readonly Aspect[], cards: readonly Card[]): readonly Aspect[] {
  let missing = icons;
  for (const one of cards) missing = uncovered(one.face.icons, missing);
  return missing;
}

/** Reveal cards from your hand that have these icons between them. */
export function disclose(...icons: Aspect[]): Effect {
  const handOf = ({ game, seat }: Scope): Card[] => sideOf(game, seat).hand;
  const can = (scope: Scope): boolean => missingIcons(icons, handOf(scope)).length === 0;
  const offer = (scope: Scope, term: Sayable): Outcome => {
    const { game, seat, self: source } = scope;
    const picked: Card[] = [];
    for (let missing: readonly Aspect[] = icons; missing.length > 0; missing = missingIcons(icons, picked)) {
      const useful = can(scope)
        ? handOf(scope).filter((one) => !picked.includes(one) && missingIcons(missing, [one]).length < missing.length)
        : [];
      const options = picked.length === 0 ? orDone(useful) : useful;
      const next = ask(
        game,
        { kind: 'card', seat, source, term, intent: 0, options, picked, left: missing.length },
        true,
      );
      if (next === 'done') return SKIPPED;
      picked.push(next);
    }
    return affected(flow.reveal(game, picked));
  };
  const whole: Effect = {
    form: 'effect',
    intent: 0,
    about: { noun: 'disclosed card', plural: icons.length > 1 },
    can,
    secret: (scope) => handOf(scope).length > 0,
    say: () => `disclose ${listed(icons)}`,
    offer,
    run: (scope) => (scope.game.result ? NOTHING : offer(scope, whole)),
  };
  return whole;
}

/** Discloses any one of these icons, or several of them. The outcome is the cards shown. */
export function discloseAnyOf(most: number, ...icons: Aspect[]): Effect {
  const fitting = card(inHand, anyFilter(icons));
  const say = (): string => `disclose ${most === 1 ? listed(icons, 'or') : icons.join(' and/or ')}`;
  return revealing(most === 1 ? a(fitting) : upTo(most, fitting), say);
}
