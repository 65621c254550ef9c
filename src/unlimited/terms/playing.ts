/** Abilities that play cards, allow them to be played, or change what playing them takes. */
import { gather } from '../../core/lists.ts';
import type { Permission, PlayRule, Way } from '../rules/ability.ts';
import { type Card, isPresent } from '../rules/card.ts';
import { Tag } from '../rules/events.ts';
import { addLasting } from '../rules/lasting.ts';
import { playCard } from '../rules/play-card.ts';
import { type Instruction, type Play, playsOf } from '../rules/pricing.ts';
import { ask } from '../rules/questions.ts';
import { affected, isHalted, NOTHING, type Outcome, type Scope, SKIPPED } from '../rules/scope.ts';
import type { Sayable, Voice } from '../rules/voice.ts';
import { putting } from './durations.ts';
import { onCards } from './effect.ts';
import { inSequence, ordinal, sentence, stating } from './english.ts';
import { may } from './flow.ts';
import { plays } from './happenings.ts';
import { type Period, pastEvents } from './history.ts';
import { taken } from './moving-cards.ts';
import { cantBePlayed, forFree, type PlayTerm, sayPlayChanges } from './play-changes.ts';
import { you } from './players.ts';
import { type Most, sayUpTo } from './quantities.ts';
import { oneAtATime } from './repeating.ts';
import type { Condition, Description, Effect, Player, Target } from './shapes.ts';
import { self } from './targets.ts';
import { isUnseen } from './unseen.ts';

type Part = PlayTerm | Manner;
type Manner = 'using Smuggle' | 'using Piloting' | 'as a unit' | 'as an upgrade';

const WAYS: Partial<Record<Manner, Way['name']>> = { 'using Smuggle': 'smuggle', 'using Piloting': 'piloting' };
const ROLES: Partial<Record<Manner, string>> = { 'as a unit': 'unit', 'as an upgrade': 'upgrade' };

function sayPlay(opening: string, parts: readonly Part[], voice: Voice, plural = false, after = ''): string {
  const manners = parts.filter((part) => typeof part === 'string');
  const others = parts.filter((part) => typeof part !== 'string').filter((change) => change !== forFree);
  return inSequence([
    `${[opening, ...manners].join(' ')}${parts.includes(forFree) ? ' for free' : ''}${after}`,
    others.length > 0 ? sayPlayChanges(plural ? 'each' : 'it', others, voice) : '',
  ]);
}

const sayPlaying = (cards: string, parts: readonly Part[], voice: Voice, plural = false, after = ''): string =>
  sayPlay(`play ${taken(cards)}`, parts, voice, plural, after);

/**
 * Plays a card of a description, `play(unit(inHand), costsLess(1))`, or a particular one, `play(it, forFree)`.
 * One that is hidden may always be left unplayed (1.17.4). The outcome is the card as it arrived.
 */
export function play(what: Description | Target, ...parts: Part[]): Effect {
  const changes = parts.filter((part) => typeof part !== 'string');
  const manner = parts.find((part) => typeof part === 'string');
  const [way, role] = manner ? [WAYS[manner], ROLES[manner]] : [];
  const poolIn = (scope: Scope): Card[] =>
    (what.form === 'description' ? what.pool(scope) : what.all(scope)).filter(
      (card) => isPresent(card) && card.zone !== 'play' && card.zone !== 'aside',
    );
  const playsIn = (scope: Scope): Play[] => {
    const allows = (card: Card): boolean =>
      (!role || card.role === role) && (what.form !== 'description' || what.matches(card, scope));
    const instruction: Instruction = { scope, changes, allows, ...(way && { way }) };
    return gather(poolIn(scope), (card) => playsOf(scope.game, scope.seat, card, instruction));
  };
  const secret = (scope: Scope): boolean => isUnseen(poolIn(scope), scope.seat);
  const perform = (scope: Scope, term: Sayable, optional: boolean): Outcome => {
    const { game, seat, self: source } = scope;
    const hidden = secret(scope);
    const open = playsIn(scope);
    if (isHalted(scope) || (open.length === 0 && !hidden)) return NOTHING;
    const options: (Play | 'done')[] =
      optional || open.length === 0 || (hidden && !scope.insist) ? [...open, 'done'] : open;
    const chosen = ask(game, { kind: 'play', seat, source, term, intent: 1, options }, hidden);
    if (chosen === 'done') return optional ? SKIPPED : NOTHING;
    const arrived = playCard(game, chosen);
    return arrived ? affected([arrived]) : NOTHING;
  };
  const whole: Effect = {
    form: 'effect',
    intent: 1,
    about: what,
    secret,
    can: (scope) => playsIn(scope).length > 0,
    say(voice) {
      const text = voice.mention(what, sayPlaying(what.say(voice), parts, voice));
      // A description can narrow one known card.
      return text
        .replace(/^play an? \w+ among (it|that \w+)/, 'play $1')
        .replace(/^(play (?:it|that \w+)) that (.*?)( for free)?$/, '$1$3 if it $2');
    },
    offer: (scope, term) => perform(scope, term, true),
    run: (scope) => perform(scope, whole, false),
  };
  return whole;
}

/** Plays all of a target's cards, in any order, each with its triggers before the next (7.1.7). */
export const playEach = (cards: Target, ...parts: Part[]): Effect => ({
  ...oneAtATime('any number of', play(cards, ...parts)),
  say: (voice) => sayPlaying(`each of ${cards.say(voice)}`, parts, voice, true),
});

/** Up to `most` cards of a description, one after another, each with its triggers before the next is picked. */
export const playSeveral = (most: Most, kind: Description, ...parts: Part[]): Effect => ({
  ...oneAtATime(most, may(play(kind, ...parts))),
  say: (voice) => sayPlaying(`${sayUpTo(most)} ${kind.phrase(voice, true)}`, parts, voice, true, ', one at a time'),
});

/** For this phase the player may play these cards from where they lie, as an action. */
export function allowPlaying(target: Target, ...changes: PlayTerm[]): Effect {
  const permission: Permission = {
    kind: 'permission',
    changes,
    say: (voice) => sayPlay('may be played from where it lies', changes, voice),
  };
  const whole = onCards(target, {
    intent: 1,
    works: isPresent,
    say: (voice) =>
      sayPlay(
        `${voice.you} may play ${target.say(voice)} from the discard pile this phase`,
        changes,
        voice,
        target.plural,
      ),
    act(cards, scope) {
      for (const card of cards) addLasting(scope, permission, 'phase', card);
      return cards;
    },
  });
  return { ...whole, lasting: [permission] };
}

function playRule(subject: Sayable['say'], applies: PlayRule['applies'], changes: readonly PlayTerm[]): PlayRule {
  const say = (voice: Voice): string => sentence(sayPlayChanges(subject(voice), changes, voice));
  return { kind: 'play-rule', own: false, applies, changes, say };
}

const isBy = (who: Player, kind: Description, { seat, as }: Play, scope: Scope): boolean =>
  who.all(scope).includes(seat) && kind.matches(as, scope);

/** "Upgrade that you play on this unit". */
function sayPlayed(kind: Description, who: Player, voice: Voice): string {
  const [cards, host] = kind.phrase(voice, false).split(/ on (.*)/);
  return `${cards} that ${stating(who.say(voice), 'play')}${host ? ` on ${host}` : ''}`;
}

/** "Each event that an opponent plays costs 1 more." */
export function cardsPlayed(who: Player, kind: Description, ...changes: PlayTerm[]): PlayRule {
  const rule = playRule(
    (voice) => `each ${sayPlayed(kind, who, voice)}`,
    (one, scope) => isBy(who, kind, one, scope),
    changes,
  );
  if (!changes.includes(cantBePlayed)) return rule;
  return {
    ...rule,
    say: (voice) =>
      sentence(
        `${who.say(voice).replace(/^(an?|each) (opponent|player)/, '$2s')} can't play ${kind.phrase(voice, true)}`,
      ),
  };
}

/** The first such card each phase or round, or with `[n, period]` the nth (8.8). */
export function firstPlayed(
  when: Period | readonly [number, Period],
  who: Player,
  kind: Description,
  ...changes: PlayTerm[]
): PlayRule {
  const [n, period] = typeof when === 'string' ? [1, when] : when;
  const earlier = plays(who, kind);
  return playRule(
    (voice) => `the ${ordinal(n)} ${sayPlayed(kind, who, voice)} each ${period}`,
    (one, scope) =>
      isBy(who, kind, one, scope) &&
      pastEvents(earlier, scope, period).filter(({ seat }) => seat === one.seat).length === n - 1,
    changes,
  );
}

/** "The next unit that you play this phase ..."; a leading number covers that many, and 'using Plot' only such plays. */
export function nextPlayed(kind: Description, ...parts: (PlayTerm | number | 'using Plot')[]): Effect {
  const changes = parts.filter((part) => typeof part === 'object');
  const times = parts.find((part) => typeof part === 'number') ?? 1;
  const plotted = parts.includes('using Plot');
  const subject = (voice: Voice): string =>
    `${times > 1 ? `each of the next ${times}` : 'the next'} ${kind.phrase(voice, times > 1)} that ${voice.you} play${plotted ? ' using Plot' : ''} this phase`;
  const rule = playRule(
    subject,
    (one, scope) => isBy(you, kind, one, scope) && (!plotted || one.instruction.tags === Tag.plotted),
    changes,
  );
  return putting(rule, 'phase', times, { intent: 1, say: (voice) => sayPlayChanges(subject(voice), changes, voice) });
}

/** About playing the card itself. For an upgrade, `attached` is the host that it would be played on. */
export function thisCard(...changes: PlayTerm[]): PlayRule {
  const say = (voice: Voice): string => sentence(sayPlayChanges(voice.self, changes, voice));
  return { kind: 'play-rule', own: true, applies: () => true, changes, say };
}

export const thisCardIf = (condition: Condition, ...changes: PlayTerm[]): PlayRule => ({
  ...thisCard(...changes),
  applies: (_, scope) => condition.holds(scope),
  say: (voice) => sentence(`if ${condition.say(voice)}, ${sayPlayChanges(self.say(voice), changes, voice)}`),
});

export function alternativeCost(cost: Effect): Way {
  return {
    kind: 'way',
    name: 'alternative',
    cost: () => 0,
    aspects: () => [],
    extras: [cost],
    say: (voice) => `You may ${cost.say(voice)} instead of paying ${voice.self}'s cost.`,
  };
}
