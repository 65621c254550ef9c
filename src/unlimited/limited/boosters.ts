/** What is in a set's packs, and the opening of one. docs/limited.md gives the odds and says how sure they are. */
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import type { Chance } from '../../core/random.ts';
import { printedCards } from '../cards/all-facts.ts';
import { factsOf, setOfCode } from '../decks/lookup.ts';
import type { Aspect, Facts, Rarity, SetCode } from '../facts.ts';
import { BOOSTER_SETS, type BoosterSet } from './booster-sets.ts';

/** Relative weights. */
type Odds = Readonly<Partial<Record<Rarity, number>>>;

const LEADER: Odds = { common: 5, rare: 1 };
const EARLY = {
  thirdUncommon: { uncommon: 935, rare: 56, legendary: 9 },
  rare: { rare: 7, legendary: 1 },
  foil: { common: 777, uncommon: 170, rare: 50, legendary: 3 },
};
const MIDDLE = {
  thirdUncommon: { uncommon: 920, rare: 50, special: 20, legendary: 10 },
  rare: { rare: 4, legendary: 1 },
  foil: { common: 747, uncommon: 170, rare: 40, special: 40, legendary: 3 },
};
const LATE = {
  thirdUncommon: { uncommon: 867, rare: 100, special: 25, legendary: 8 },
  rare: { rare: 4, legendary: 1 },
  foil: { common: 830, uncommon: 100, rare: 30, special: 20, legendary: 20 },
};

const ODDS: Readonly<Record<BoosterSet, Readonly<Record<keyof typeof EARLY, Odds>>>> = {
  SOR: EARLY,
  SHD: EARLY,
  TWI: EARLY,
  JTL: MIDDLE,
  LOF: MIDDLE,
  SEC: MIDDLE,
  LAW: LATE,
  ASH: LATE,
  HMW: LATE,
};

/** The reprints whose rarity is not that of the card's first printing. */
const CHANGED_RARITIES: Readonly<Partial<Record<Rarity, string>>> = {
  special: `SHD_030 SHD_063 SHD_070 SHD_081 SHD_083 SHD_085 SHD_223 SHD_236 SHD_238 SHD_262
    TWI_107 TWI_123 TWI_124 TWI_174 TWI_226`,
  common: 'JTL_128 HMW_096',
};

const COMMONS_A_PACK = 9;
const COLOURS: readonly Aspect[] = ['Vigilance', 'Command', 'Aggression', 'Cunning'];

const WITHOUT_BOOSTERS: Readonly<Record<Exclude<SetCode, BoosterSet>, string>> = {
  IBH: 'has no boosters: it is sold as two fixed decks',
  TS26: 'has no boosters: it is sold as fixed decks',
  IC27: 'has no boosters for limited play: its packs hold nine cards, no base and seldom a leader',
};

/** Throws `InputError` with the reason. */
export function readBoosterSet(text: string): BoosterSet {
  const code = text.trim().toUpperCase();
  const set = BOOSTER_SETS.find((each) => each === code);
  if (set) return set;
  const reason = Object.entries(WITHOUT_BOOSTERS).find(([each]) => each === code)?.[1];
  const complaint = reason ? `${code} ${reason}.` : `There is no set "${text.slice(0, 40)}".`;
  throw new InputError(`${complaint} The sets with boosters are: ${BOOSTER_SETS.join(', ')}.`);
}

/** As printed in that set; `undefined` for a card that is not in it. */
export function rarityIn(set: SetCode, facts: Facts): Rarity | undefined {
  if (facts.set === set) return facts.rarity;
  const code = facts.reprints.find((each) => setOfCode(each) === set);
  if (!code) return undefined;
  const changed = Object.entries(CHANGED_RARITIES).find(([, codes]) => codes.includes(code));
  return changed ? (changed[0] as Rarity) : facts.rarity;
}

type Sheets = Readonly<Record<Rarity, readonly string[]>>;

/** A set's card ids by rarity. `cards` are those that go in a draw deck. */
export interface SetSheets {
  readonly leaders: Sheets;
  readonly bases: Sheets;
  readonly cards: Sheets;
}

const sheetsBySet = new Map<BoosterSet, SetSheets>();

export function sheetsOf(set: BoosterSet): SetSheets {
  const known = sheetsBySet.get(set);
  if (known) return known;
  const empty = (): Record<Rarity, string[]> => ({
    common: [],
    uncommon: [],
    rare: [],
    legendary: [],
    special: [],
    token: [],
  });
  const sheets = { leaders: empty(), bases: empty(), cards: empty() };
  for (const facts of printedCards) {
    const rarity = rarityIn(set, facts);
    const kind = facts.type === 'leader' ? 'leaders' : facts.type === 'base' ? 'bases' : 'cards';
    if (rarity) sheets[kind][rarity].push(facts.id);
  }
  sheetsBySet.set(set, sheets);
  return sheets;
}

/** Every card that a drafter may have to choose: all that packs hold but the Common bases. */
export function draftableIn(set: BoosterSet): string[] {
  const { leaders, bases, cards } = sheetsOf(set);
  const rarities = Object.keys(ODDS[set].foil) as Rarity[];
  return [...leaders.common, ...leaders.rare, ...bases.rare, ...rarities.flatMap((rarity) => cards[rarity])];
}

export interface Pack {
  readonly leader: string;
  /** A Common one. */
  readonly base: string;
  /** Nine Commons, three Uncommons, the Rare and the foil, in that order. */
  readonly cards: readonly string[];
}

function rarityBy(odds: Odds, chance: Chance): Rarity {
  const weights = Object.entries(odds) as [Rarity, number][];
  let left = chance.below(weights.reduce((sum, [, weight]) => sum + weight, 0));
  for (const [rarity, weight] of weights) {
    if (left < weight) return rarity;
    left -= weight;
  }
  throw new RangeError('The odds are empty');
}

const oneOf = (sheet: readonly string[], chance: Chance): string => at(sheet, chance.below(sheet.length));

function different(count: number, sheet: readonly string[], chance: Chance): string[] {
  const drawn = new Set<string>();
  while (drawn.size < count) drawn.add(oneOf(sheet, chance));
  return [...drawn];
}

function commonsFrom(sheet: readonly string[], chance: Chance): string[] {
  for (;;) {
    const commons = different(COMMONS_A_PACK, sheet, chance);
    if (COLOURS.every((colour) => commons.some((id) => factsOf(id).aspects.includes(colour)))) return commons;
  }
}

export function openPack(set: BoosterSet, chance: Chance): Pack {
  const { leaders, bases, cards } = sheetsOf(set);
  const odds = ODDS[set];
  const third = rarityBy(odds.thirdUncommon, chance);
  const uncommons = different(third === 'uncommon' ? 3 : 2, cards.uncommon, chance);
  if (third !== 'uncommon') uncommons.push(oneOf(cards[third], chance));
  const rarity = rarityBy(odds.rare, chance);
  const rare = oneOf(rarity === 'rare' ? [...cards.rare, ...bases.rare] : cards[rarity], chance);
  const foil = oneOf(cards[rarityBy(odds.foil, chance)], chance);
  return {
    leader: oneOf(leaders[rarityBy(LEADER, chance)], chance),
    base: oneOf(bases.common, chance),
    cards: [...commonsFrom(cards.common, chance), ...uncommons, rare, foil],
  };
}

const RAREST_FIRST: readonly (Rarity | undefined)[] = ['legendary', 'rare', 'special', 'uncommon', 'common'];

/** An order that tells nothing of how the cards lay. */
export function rarestFirst(set: BoosterSet, ids: readonly string[]): string[] {
  const rank = (id: string): number => RAREST_FIRST.indexOf(rarityIn(set, factsOf(id)));
  return ids.toSorted((a, b) => rank(a) - rank(b) || factsOf(a).code.localeCompare(factsOf(b).code, 'en'));
}
