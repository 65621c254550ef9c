/** What is played: the formats, the sets, and the check that a combination of them is possible. */
import { InputError } from '../core/input-error.ts';
import type { Seat } from '../core/rules.ts';
import { listed } from '../core/text.ts';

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
} as const;
export type SetId = keyof typeof SETS;
export const SET_IDS = Object.keys(SETS) as SetId[];

/** The sets with enough ships and bases for a trade row of their own. */
export const BOXES: readonly SetId[] = ['core', 'colony-wars', 'frontiers'];

/** The page offers no mix without a box. `readSetup` takes one, since stored games and programs may have it. */
export const hasBox = (sets: readonly SetId[]): boolean => sets.some((set) => BOXES.includes(set));

export interface Setup {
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

const idIn = (name: unknown): string => (typeof name === 'string' ? name.trim().toLowerCase() : '');
const quoted = (value: unknown): string => String(JSON.stringify(value)).slice(0, 60);

function formatNamed(name: unknown): Format {
  const id = idIn(name);
  const format = Object.hasOwn(FORMATS, id) ? (id as Format) : OTHER_NAMES.get(id);
  if (format) return format;
  throw new InputError(`Star Realms has no format ${quoted(name)}. Choose ${listed(Object.keys(FORMATS), 'or')}.`);
}

/** The sets that these names stand for, in catalogue order. `crisis`, `united` and `all` name several. */
function setsNamed(names: readonly unknown[]): SetId[] {
  const chosen = names.flatMap((name) => {
    const id = idIn(name);
    const isGroup = id === 'crisis' || id === 'united';
    const sets = SET_IDS.filter((set) => id === 'all' || set === id || (isGroup && set.startsWith(id)));
    if (sets.length > 0) return sets;
    const known = listed([...SET_IDS, 'crisis', 'united', 'all'], 'or');
    throw new InputError(`Star Realms has no set ${quoted(name)}. Choose from ${known}.`);
  });
  if (chosen.length === 0) throw new InputError('Choose at least one set of cards.');
  return SET_IDS.filter((set) => chosen.includes(set));
}

/**
 * Reads a set-up from untrusted JSON and fills in what is absent: the Core Set, the format's fewest players,
 * and a duel (or a free-for-all for more than two). Throws `InputError` if it cannot be played.
 */
export function readSetup(json: unknown): Setup {
  if (typeof json !== 'object' || json === null) throw new InputError('A Star Realms set-up must be an object.');
  const given: { [Key in keyof Setup]?: unknown } = json;
  const format = formatNamed(
    given.format ?? (typeof given.players === 'number' && given.players > 2 ? 'free-for-all' : 'duel'),
  );
  const allowed: readonly number[] = FORMATS[format].players;
  const players = allowed.find((count) => count === (given.players ?? allowed[0]));
  if (players === undefined) {
    const counts = allowed.length > 2 ? `${allowed[0]} to ${allowed.at(-1)}` : allowed.join(' or ');
    const why = format === 'hydra' || format === 'emperor' ? ', in two equal teams' : '';
    throw new InputError(`${FORMATS[format].name} is for ${counts} players${why}, not ${quoted(given.players)}.`);
  }
  const names = given.sets ?? ['core'];
  if (!Array.isArray(names)) throw new InputError('The sets must be a list of names.');
  const setup = { format, players, sets: setsNamed(names) };
  const { first } = given;
  if (first === undefined) return setup;
  if (typeof first === 'number' && Number.isInteger(first) && first >= 0 && first < players) return { ...setup, first };
  throw new InputError(`The first player must be a seat from 0 to ${players - 1}.`);
}
