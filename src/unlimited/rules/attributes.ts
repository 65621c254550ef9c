/**
 * What a card is now, as far as effects can change it. A value of this type is never altered: cards that
 * nothing affects share their printed one, and a card that has moved on keeps its last as last known information.
 */
import { NONE } from '../../core/lists.ts';
import type { Trait } from '../traits.ts';
import type {
  Ability,
  ActionAbility,
  Adjustment,
  Attachment,
  Constant,
  PlayRule,
  Replacement,
  Triggered,
  Way,
} from './ability.ts';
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
  readonly adjustments: readonly Adjustment[];
  /** What it may be attached to, if it says. */
  readonly attachment: Attachment | undefined;
  readonly keywords: number;
  readonly raid: number;
  readonly restore: number;
  readonly exploit: number;
  /** The kinds of event that its triggers and its replacements wait for. */
  readonly listens: number;
  readonly replaces: number;
  /** The part of `listens` that an event about another card can trigger. */
  readonly watches: number;
  /** Some ability works from outside play. */
  readonly offBoard: boolean;
  /** Some action ability is for others than its controller. */
  readonly sharesActions: boolean;
  readonly blank: boolean;
  readonly losses: readonly ((ability: Ability) => boolean)[];
}

/** The changes to one card, collected during a refresh. */
export interface Worksheet extends Qualities {
  gained: readonly Ability[];
  /** Each says which abilities are lost. Losing beats gaining (8.14). */
  losses: Attributes['losses'];
  lostTraits: readonly string[];
  blank: boolean;
  raidFactor: number;
  /** Turns each ability, printed or gained, into the one that it has in its place. */
  recast: ((ability: Ability) => Ability) | undefined;
  /** When the effects that set its printed power and HP became active, as card serials: the newest wins. */
  powerSince: number;
  hpSince: number;
}

export function attributesOf(
  qualities: Qualities,
  abilities: readonly Ability[],
  blank = false,
  losses: Attributes['losses'] = NONE,
  raidFactor = 1,
): Attributes {
  const ofKind = <Kind extends Ability['kind']>(
    kind: Kind,
    among = abilities,
  ): readonly (Ability & { kind: Kind })[] => {
    const found = among.filter((ability): ability is Ability & { kind: Kind } => ability.kind === kind);
    return found.length > 0 ? found : NONE;
  };
  const total = (bit: number): number =>
    abilities.reduce((sum, { keyword, amount = 0 }) => (keyword === bit ? sum + amount : sum), 0);
  // A repeated keyword triggers once, but each Bounty is an ability of its own (7.5.4).
  const isFirst = ({ keyword }: Ability, place: number): boolean =>
    !keyword || keyword === Keyword.Bounty || abilities.findIndex((other) => other.keyword === keyword) === place;
  const triggers = ofKind('triggered', abilities.filter(isFirst));
  const [replacements, actions] = [ofKind('replacement'), ofKind('action')];
  return {
    traits: qualities.traits,
    printedPower: qualities.printedPower,
    printedHp: qualities.printedHp,
    flags: qualities.flags,
    immunities: qualities.immunities,
    extraPilots: qualities.extraPilots,
    abilities,
    constants: ofKind('constant'),
    triggers,
    replacements,
    actions,
    playRules: ofKind('play-rule'),
    ways: ofKind('way'),
    adjustments: ofKind('adjustment'),
    attachment: ofKind('attachment')[0],
    keywords: abilities.reduce((bits, { keyword = 0 }) => bits | keyword, 0),
    raid: total(Keyword.Raid) * raidFactor,
    restore: total(Keyword.Restore),
    exploit: total(Keyword.Exploit),
    listens: triggers.reduce((bits, { events }) => bits | events, 0),
    replaces: replacements.reduce((bits, { events }) => bits | events, 0),
    watches: triggers.reduce((bits, { events, own }) => (own ? bits : bits | events), 0),
    offBoard: abilities.some(({ zone }) => zone !== undefined),
    sharesActions: actions.some(({ users }) => users),
    blank,
    losses,
  };
}

export function worksheetFrom(printed: Attributes): Worksheet {
  const { traits, printedPower, printedHp, flags, immunities, extraPilots } = printed;
  return {
    traits,
    printedPower,
    printedHp,
    flags,
    immunities,
    extraPilots,
    gained: NONE,
    losses: NONE,
    lostTraits: NONE,
    blank: false,
    raidFactor: 1,
    recast: undefined,
    powerSince: 0,
    hpSince: 0,
  };
}

export function gain(worksheet: Worksheet, abilities: readonly Ability[]): void {
  worksheet.gained = worksheet.gained.length === 0 ? abilities : worksheet.gained.concat(abilities);
}

export function lose(worksheet: Worksheet, isLost: (ability: Ability) => boolean): void {
  worksheet.losses = [...worksheet.losses, isLost];
}

export function loseTrait(worksheet: Worksheet, trait: string): void {
  worksheet.lostTraits = [...worksheet.lostTraits, trait];
}

function derive(printed: Attributes, worksheet: Worksheet): Attributes {
  const { gained, losses, lostTraits } = worksheet;
  const all = [...printed.abilities, ...gained];
  const abilities = (worksheet.recast ? all.map(worksheet.recast) : all).filter(
    (ability) => !losses.some((loses) => loses(ability)),
  );
  const traits = worksheet.traits.filter((trait) => !lostTraits.includes(trait));
  return attributesOf({ ...worksheet, traits }, abilities, worksheet.blank, losses, worksheet.raidFactor);
}

function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

const sameWorksheet = (a: Worksheet, b: Worksheet): boolean =>
  a.flags === b.flags &&
  sameItems(a.gained, b.gained) &&
  sameItems(a.losses, b.losses) &&
  sameItems(a.traits, b.traits) &&
  sameItems(a.lostTraits, b.lostTraits) &&
  a.printedPower === b.printedPower &&
  a.printedHp === b.printedHp &&
  a.immunities === b.immunities &&
  a.extraPilots === b.extraPilots &&
  a.blank === b.blank &&
  a.recast === b.recast &&
  a.raidFactor === b.raidFactor;

interface Variant {
  readonly worksheet: Worksheet;
  readonly attributes: Attributes;
}

/** What changes have lately made of each printed value, because every refresh asks for the same again. */
const variantsOf = new WeakMap<Attributes, readonly Variant[]>();
const MOST_VARIANTS = 8;

export function attributesAfter(printed: Attributes, worksheet: Worksheet): Attributes {
  const variants = variantsOf.get(printed) ?? NONE;
  for (let i = 0; i < variants.length; i++) {
    const variant = variants[i] as Variant;
    if (sameWorksheet(variant.worksheet, worksheet)) return variant.attributes;
  }
  const attributes = derive(printed, worksheet);
  variantsOf.set(printed, [{ worksheet, attributes }, ...variants].slice(0, MOST_VARIANTS));
  return attributes;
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
