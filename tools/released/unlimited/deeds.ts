/** What a card does, sorted into a few kinds by what its terms say, so that a bot can size up a card it has never met. */
import type { Arena } from '../../../src/unlimited/facts.ts';
import type { Ability } from '../../../src/unlimited/rules/ability.ts';
import type { Face } from '../../../src/unlimited/rules/definition.ts';
import { Voice } from '../../../src/unlimited/rules/voice.ts';

const DEEDS = {
  removes:
    /(defeat|captures?|take control of) (an?|each|all|any|up to|that|them)\b(?! (other )?(friendly|upgrade|resource|shield|token|credit))|enemy.*defeat it/,
  sweeps:
    /(to|defeat|exhaust|return) (each|all) (?!of |friendly|other friendly)[^.]*unit|each enemy [\w -]*unit[\w ]* gets -/,
  wounds: /deals? [^.]*damage[^.]* (to|among) (?![\w ]*(friendly|this unit))[^.]*unit/,
  shrinks: /-\d+\/-[1-9]|weakness/,
  burns: /damage to (?!your)[\w' ]*base|indirect/,
  bounces: /return (?![\w ]*(friendly|this|upgrade|it\b))[^.]* to (its|their) owner/,
  exhausts: /exhaust (an?|each|up to|all|\d) (?!friendly)/,
  readies: /\bready\b|attack with/,
  draws: /draw|search|from your discard pile/,
  disrupts: /opponent('s hand| discards)|controller's hand|name a card/,
  heals: /heal/,
  summons: /creates? (?![\w ]*(credit|force))[\w -]*token|(?<!you )play (an?|each|it|that|up to)\b/,
  strengthens: /experience|advantage|\+[1-9]\/|\/\+[1-9]|\bgains?\b/,
  protects: /shield token|prevent|can't be/,
  funds: /as a resource|credit|costs? \d+ less|for free/,
  channels: /the force/,
  sacrifices: /defeat (an?|another) friendly/,
};

export const DEED_NAMES = Object.keys(DEEDS);
const PATTERNS = Object.values(DEEDS);

/** When an ability that stays in play does its work. */
export const HABIT_NAMES = ['constant', 'on attack', 'when defeated', 'trigger', 'action'];

export interface Profile {
  /** Indexes of `DEED_NAMES`: what happens as it is played, and what goes on while it is in play. */
  readonly onArrival: readonly number[];
  readonly inPlay: readonly number[];
  /** Indexes of `HABIT_NAMES`. */
  readonly habits: readonly number[];
  /** How much more it costs than its numbers account for, in points of power and HP. */
  readonly premium: number;
  /** What it does rests on a condition or has a further price. */
  readonly iffy: boolean;
  /** What it does depends on the unseen top of a deck. */
  readonly gambles: boolean;
  /** How playing it can deal with enemy units. */
  readonly answer: Answer | undefined;
}

export interface Answer {
  /** The most HP that a unit can have left and still fall to it. */
  readonly punch: number;
  readonly arena: Arena | undefined;
  readonly sparesLeaders: boolean;
  readonly sweeps: boolean;
  /** It sweeps its player's units too. */
  readonly backfires: boolean;
}

const SURE = 99;
/** For an amount that depends on the game. */
const USUAL_PUNCH = 4;

function answerIn(text: string): Answer | undefined {
  const isSure = DEEDS.removes.test(text) || DEEDS.bounces.test(text);
  if (!isSure && !DEEDS.wounds.test(text) && !DEEDS.shrinks.test(text)) return undefined;
  const limit = /(\d+) or less remaining hp|(?:remaining hp of|costs) (\d+) or less/.exec(text);
  const blow = /(\d+) damage|\/-(\d+)/.exec(text);
  const numberIn = (match: RegExpExecArray | null): number | undefined =>
    match ? Number(match[1] ?? match[2]) : undefined;
  const sweeps = DEEDS.sweeps.test(text);
  return {
    punch: isSure ? (numberIn(limit) ?? SURE) : (numberIn(blow) ?? USUAL_PUNCH),
    arena: /\b(ground|space) (non-leader )?unit/.exec(text)?.[1] as Arena | undefined,
    sparesLeaders: text.includes('non-leader'),
    sweeps,
    backfires: sweeps && !/enemy|opponent/.test(text),
  };
}

function habitOf(ability: Ability): string {
  if (ability.kind === 'action') return 'action';
  if (ability.kind !== 'triggered') return 'constant';
  if (ability.timings.includes('On Attack')) return 'on attack';
  return ability.timings.includes('When Defeated') ? 'when defeated' : 'trigger';
}

function readProfile({ printed, cost }: Face): Profile {
  const onArrival = new Set<number>();
  const inPlay = new Set<number>();
  const habits = new Set<number>();
  let iffy = false;
  let gambles = false;
  let answer: Answer | undefined;
  for (const ability of printed.abilities) {
    if (ability.keyword || ability.kind === 'attachment' || (ability.kind === 'action' && ability.deploys)) continue;
    if (ability.kind === 'setup' || (ability.kind === 'play-rule' && ability.own)) continue;
    const text = ability.say(new Voice('this unit', cost)).toLowerCase().replaceAll('*', '');
    const timings = ability.kind === 'triggered' ? ability.timings : [];
    const arrives = ability.kind === 'event' || timings.includes('When Played') || text.startsWith('when deployed');
    const stays = !arrives || timings.length > 1;
    // What a trigger waits for is not something that the card does.
    const deed = ability.kind === 'triggered' ? text.slice(text.indexOf(':') + 1) : text;
    PATTERNS.forEach((pattern, kind) => {
      if (!pattern.test(deed)) return;
      if (arrives) onArrival.add(kind);
      if (stays) inPlay.add(kind);
    });
    if (arrives) answer ??= answerIn(deed);
    if (stays) habits.add(HABIT_NAMES.indexOf(habitOf(ability)));
    gambles ||= /discard the top [\w ]* deck\. if/.test(deed);
    iffy ||= /\b(if|while)\b/.test(deed);
  }
  const premium = Math.max(0, 2 * cost + 2 - printed.printedPower - printed.printedHp);
  return { onArrival: [...onArrival], inPlay: [...inPlay], habits: [...habits], premium, iffy, gambles, answer };
}

const profiles = new WeakMap<Face, Profile>();

export function profileOf(face: Face): Profile {
  let profile = profiles.get(face);
  if (!profile) {
    profile = readProfile(face);
    profiles.set(face, profile);
  }
  return profile;
}
