/** What is played: the formats, the sets, and the check that a combination of them is possible. */
import { InputError } from '../core/input-error.ts';
import type { Seat } from '../core/rules.ts';
import { listed } from '../core/text.ts';
import type { Extras } from './extras.ts';
import { idIn, quoted, readExtras } from './read-extras.ts';

export const FORMATS = {
  duel: { name: 'Duel', players: [2], summary: 'One against one, on 50 authority each.' },
  'free-for-all': {
    name: 'Free-for-All',
    alias: 'Fight to the Death',
    players: [3, 4, 5, 6],
    summary: 'Attack anyone. The last one left wins.',
  },
  hunter: {
    name: 'Hunter',
    alias: 'Manhunt',
    players: [3, 4, 5, 6],
    summary: 'Attack the player on your left, and the bases of both neighbours. The last one left wins.',
  },
  'first-blood': {
    name: 'First Blood',
    players: [3, 4, 5, 6],
    summary: 'Hunter, won by whoever is hunting the first player to fall.',
  },
  hydra: {
    name: 'Hydra',
    players: [4, 6],
    summary: 'Two teams. Teammates share a turn, authority, trade, combat and outposts, but never allies.',
  },
  emperor: {
    name: 'Emperor',
    players: [6],
    summary: 'Two teams, each an Emperor between two Admirals. Defeat the other Emperor.',
  },
  challenge: {
    name: 'Challenge',
    players: [1, 2, 3, 4],
    summary: 'Alone or together against a boss. The players share a turn, trade and combat.',
  },
} as const;
export type Format = keyof typeof FORMATS;

export const SETS = {
  core: 'Core Set',
  'colony-wars': 'Colony Wars',
  frontiers: 'Frontiers',
  'crisis-bases': 'Crisis: Bases & Battleships',
  'crisis-events': 'Crisis: Events',
  'crisis-fleets': 'Crisis: Fleets & Fortresses',
  'crisis-heroes': 'Crisis: Heroes',
  gambit: 'Gambit',
  'united-assault': 'United: Assault',
  'united-command': 'United: Command',
  'united-heroes': 'United: Heroes',
  'high-alert-first-strike': 'High Alert: First Strike',
  'high-alert-tech': 'High Alert: Tech',
  'high-alert-requisition': 'High Alert: Requisition',
  'high-alert-invasion': 'High Alert: Invasion',
  'high-alert-heroes': 'High Alert: Heroes',
  'stellar-allies': 'Stellar Allies',
  'promo-1': 'Promo Pack 1',
  'promo-year-2': 'Year 2 Promo Pack',
  'promo-storage-box': 'Storage Box Promo',
  'promo-frontiers': 'Frontiers Promo Pack',
  'promo-universal-box': 'Universal Storage Box',
  'cosmic-gambit': 'Cosmic Gambit',
} as const;
export type SetId = keyof typeof SETS;
export const SET_IDS = Object.keys(SETS) as SetId[];

/** The sets with enough ships and bases for a trade row of their own. */
export const BOXES: readonly SetId[] = ['core', 'colony-wars', 'frontiers'];

/** The page offers no mix without a box. `readSetup` takes one, since stored games and programs may have it. */
export const hasBox = (sets: readonly SetId[]): boolean => sets.some((set) => BOXES.includes(set));

export interface Setup extends Extras {
  readonly format: Format;
  readonly players: number;
  readonly sets: readonly SetId[];
  /** Who starts (with their team). Chosen by chance if absent. */
  readonly first?: Seat;
}

const OTHER_NAMES = new Map<string, Format>([
  ['fight-to-the-death', 'free-for-all'],
  ['manhunt', 'hunter'],
]);

function formatNamed(name: unknown): Format {
  const id = idIn(name);
  const format = Object.hasOwn(FORMATS, id) ? (id as Format) : OTHER_NAMES.get(id);
  if (format) return format;
  throw new InputError(`Star Realms has no format ${quoted(name)}. Choose ${listed(Object.keys(FORMATS), 'or')}.`);
}

/** Names that stand for all the sets whose ids begin so. */
export const SET_GROUPS = { crisis: 'crisis', united: 'united', 'high-alert': 'high-alert', promos: 'promo' } as const;
export type SetGroup = keyof typeof SET_GROUPS;

/** The sets that these names stand for, in catalogue order. */
function setsNamed(names: readonly unknown[], all: readonly SetId[]): SetId[] {
  const chosen = names.flatMap((name) => {
    const id = idIn(name);
    if (id === 'all') return all;
    const start = Object.entries(SET_GROUPS).find(([group]) => group === id)?.[1];
    const sets = SET_IDS.filter((set) => set === id || idIn(SETS[set]) === id || (start && set.startsWith(start)));
    if (sets.length > 0) return sets;
    const known = listed([...SET_IDS, ...Object.keys(SET_GROUPS), 'all'], 'or');
    throw new InputError(`Star Realms has no set ${quoted(name)}. Choose from ${known}.`);
  });
  if (chosen.length === 0) throw new InputError('Choose at least one set of cards.');
  return SET_IDS.filter((set) => chosen.includes(set));
}

/**
 * Reads a set-up from untrusted JSON and fills in what is absent: the Core Set (Frontiers for a challenge), the
 * format's fewest players, and a duel (or a free-for-all for more than two). Throws `InputError` if it cannot be played.
 */
export const readSetup = (json: unknown): Setup => read(json, SET_IDS);

/** `readSetup` spells its sets out. So a stored `all` is from before High Alert, and means the sets of that time. */
export const readStoredSetup = (json: unknown): Setup =>
  read(json, SET_IDS.slice(0, SET_IDS.indexOf('united-heroes') + 1));

function read(json: unknown, all: readonly SetId[]): Setup {
  if (typeof json !== 'object' || json === null) throw new InputError('A Star Realms set-up must be an object.');
  const given: { [Key in keyof Setup]?: unknown } = json;
  const usual = typeof given.players === 'number' && given.players > 2 ? 'free-for-all' : 'duel';
  const format = formatNamed(given.format ?? (given.challenge ? 'challenge' : usual));
  const allowed: readonly number[] = FORMATS[format].players;
  const players = allowed.find((count) => count === (given.players ?? allowed[0]));
  if (players === undefined) {
    const counts = allowed.length > 2 ? `${allowed[0]} to ${allowed.at(-1)}` : allowed.join(' or ');
    const why = format === 'hydra' || format === 'emperor' ? ', in two equal teams' : '';
    throw new InputError(`${FORMATS[format].name} is for ${counts} players${why}, not ${quoted(given.players)}.`);
  }
  const names = given.sets ?? [format === 'challenge' ? 'frontiers' : 'core'];
  if (!Array.isArray(names)) throw new InputError('The sets must be a list of names.');
  const setup = { format, players, sets: setsNamed(names, all), ...readExtras(given, format, players) };
  const { first } = given;
  if (first === undefined) return setup;
  if (typeof first === 'number' && Number.isInteger(first) && first >= 0 && first < players) return { ...setup, first };
  throw new InputError(`The first player must be a seat from 0 to ${players - 1}.`);
}
