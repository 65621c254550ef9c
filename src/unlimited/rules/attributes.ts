/**
 * What a card is now, as far as effects can change it. A value of this type is never altered: cards that
 * nothing affects share their printed one, and a card that has moved on keeps its last as last known information.
 */
import type { Trait } from '../traits.ts';
import type { Ability, ActionAbility, Constant, PlayRule, Replacement, Triggered, Way } from './ability.ts';
import { Keyword } from './keywords.ts';

/** What can be changed other than by gaining or losing an ability. */
interface Qualities {
  traits: readonly Trait[];
  printedPower: number;
  printedHp: number;
  flags: number;
  /** The kinds of event that enemy card abilities cannot do to it. */
  immunities: number;
  extraPilots: number;
}

export interface Attributes extends Readonly<Qualities> {
  /** Everything it has; the lists below sort the same abilities by kind. */
  readonly abilities: readonly Ability[];
  readonly constants: readonly Constant[];
  readonly triggers: readonly Triggered[];
  readonly replacements: readonly Replacement[];
  readonly actions: readonly ActionAbility[];
  readonly playRules: readonly PlayRule[];
  readonly ways: readonly Way[];
  readonly keywords: number;
  readonly raid: number;
  readonly restore: number;
  readonly exploit: number;
  /** The kinds of event that its triggers and its replacements wait for. */
  readonly listens: number;
  readonly replaces: number;
  /** Some ability works from outside play. */
  readonly offBoard: boolean;
  readonly blank: boolean;
  readonly losses: readonly ((ability: Ability) => boolean)[];
}

/** The changes to one card, collected during a refresh. */
export interface Draft extends Qualities {
  readonly gained: Ability[];
  /** Each says which abilities are lost. Losing beats gaining (8.14). */
  readonly losses: ((ability: Ability) => boolean)[];
  readonly lostTraits: string[];
  blank: boolean;
  raidFactor: number;
  /** Turns each ability, printed or gained, into the one that it has in its place. */
  recast: ((ability: Ability) => Ability) | undefined;
  /** When the effects that set its printed power and HP became active, as card serials: the newest wins. */
  powerSince: number;
  hpSince: number;
}

const NONE: readonly never[] = [];

export function attributesOf(
  qualities: Qualities,
  abilities: readonly Ability[],
  blank = false,
  losses: Attributes['losses'] = NONE,
): Attributes {
  let constants: readonly Constant[] = NONE;
  let triggers: readonly Triggered[] = NONE;
  let replacements: readonly Replacement[] = NONE;
  let actions: readonly ActionAbility[] = NONE;
  let playRules: readonly PlayRule[] = NONE;
  let ways: readonly Way[] = NONE;
  let keywords = 0;
  let raid = 0;
  let restore = 0;
  let exploit = 0;
  let listens = 0;
  let replaces = 0;
  let offBoard = false;
  for (const ability of abilities) {
    const { keyword = 0, amount = 0 } = ability;
    if (keyword === Keyword.Raid) raid += amount;
    else if (keyword === Keyword.Restore) restore += amount;
    else if (keyword === Keyword.Exploit) exploit += amount;
    // A repeated keyword triggers once, but each Bounty is an ability of its own (7.5.4).
    const repeated = (keywords & keyword & ~Keyword.Bounty) !== 0;
    keywords |= keyword;
    offBoard ||= ability.zone !== undefined;
    if (ability.kind === 'constant') constants = [...constants, ability];
    else if (ability.kind === 'action') actions = [...actions, ability];
    else if (ability.kind === 'play-rule') playRules = [...playRules, ability];
    else if (ability.kind === 'way') ways = [...ways, ability];
    else if (ability.kind === 'triggered' && !repeated) {
      triggers = [...triggers, ability];
      listens |= ability.events;
    } else if (ability.kind === 'replacement') {
      replacements = [...replacements, ability];
      replaces |= ability.events;
    }
  }
  const { traits, printedPower, printedHp, flags, immunities, extraPilots } = qualities;
  return {
    traits,
    printedPower,
    printedHp,
    flags,
    immunities,
    extraPilots,
    abilities,
    constants,
    triggers,
    replacements,
    actions,
    playRules,
    ways,
    keywords,
    raid,
    restore,
    exploit,
    listens,
    replaces,
    offBoard,
    blank,
    losses,
  };
}

export function draftFrom(printed: Attributes): Draft {
  const { traits, printedPower, printedHp, flags, immunities, extraPilots } = printed;
  return {
    traits,
    printedPower,
    printedHp,
    flags,
    immunities,
    extraPilots,
    gained: [],
    losses: [],
    lostTraits: [],
    blank: false,
    raidFactor: 1,
    recast: undefined,
    powerSince: 0,
    hpSince: 0,
  };
}

export function attributesAfter(printed: Attributes, draft: Draft): Attributes {
  const { gained, losses, lostTraits } = draft;
  let abilities = gained.length > 0 ? [...printed.abilities, ...gained] : printed.abilities;
  if (draft.recast) abilities = abilities.map(draft.recast);
  if (losses.length > 0) abilities = abilities.filter((ability) => !losses.some((loses) => loses(ability)));
  if (lostTraits.length > 0) draft.traits = draft.traits.filter((trait) => !lostTraits.includes(trait));
  const attributes = attributesOf(draft, abilities, draft.blank, losses);
  return draft.raidFactor === 1 ? attributes : { ...attributes, raid: attributes.raid * draft.raidFactor };
}

/** Alike in all that a constant ability could ask about. */
export function sameAttributes(a: Attributes, b: Attributes): boolean {
  return (
    a === b ||
    (a.keywords === b.keywords &&
      a.raid === b.raid &&
      a.flags === b.flags &&
      a.abilities.length === b.abilities.length &&
      a.traits.length === b.traits.length)
  );
}
