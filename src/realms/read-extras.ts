/** Reading a set-up's commanders, missions, scenario and challenge from untrusted JSON. */
import { InputError } from '../core/input-error.ts';
import { listed } from '../core/text.ts';
import {
  CHALLENGE_IDS,
  COMMANDER_IDS,
  COMMANDERS,
  DIFFICULTIES,
  type Extras,
  SCENARIO_IDS,
  SCENARIOS,
  scenariosFor,
} from './extras.ts';

/** "Buyer's Market" and " buyers-market" are the same id. */
export const idIn = (name: unknown): string =>
  typeof name === 'string'
    ? name
        .trim()
        .toLowerCase()
        .replace(/['’:]/g, '')
        .replace(/[\s_]+/g, '-')
    : '';

export const quoted = (value: unknown): string => String(JSON.stringify(value)).slice(0, 60);

/** The id that is named whole, or by words that no other has: `pirates`, `nandi`. */
function oneOf<Id extends string>(what: string, ids: readonly Id[], name: unknown): Id {
  const id = idIn(name);
  const [match, ...others] = ids.filter((each) => `-${each}-`.includes(`-${id}-`));
  if (match && others.length === 0) return match;
  throw new InputError(`Star Realms has no ${what} ${quoted(name)}. Choose ${listed(ids, 'or')}.`);
}

const isOff = (value: unknown): boolean => value === undefined || value === null || value === false;

function commandersIn(given: unknown, players: number): Pick<Extras, 'commanders'> {
  if (isOff(given)) return {};
  const names: unknown = given === true ? Array(players).fill('random') : given;
  if (!Array.isArray(names) || names.length !== players) {
    throw new InputError(`Name a commander, or "random", for each of the ${players} seats.`);
  }
  const leading = (name: unknown): unknown =>
    COMMANDER_IDS.find((id) => [idIn(name), `the-${idIn(name)}`].includes(idIn(COMMANDERS[id].deck))) ?? name;
  return { commanders: names.map((name) => oneOf('commander', [...COMMANDER_IDS, 'random' as const], leading(name))) };
}

function scenarioIn(given: unknown, format: string): Pick<Extras, 'scenario'> {
  if (isOff(given)) return {};
  const scenario = given === true ? 'random' : oneOf('scenario', [...SCENARIO_IDS, 'random' as const], given);
  if (scenario === 'random' || scenariosFor(format).includes(scenario)) return { scenario };
  throw new InputError(`${SCENARIOS[scenario]} is a scenario for duels only.`);
}

function missionsIn(given: unknown, format: string): Pick<Extras, 'missions'> {
  if (isOff(given)) return {};
  if (given !== true) throw new InputError(`Missions are on or off: true or false, not ${quoted(given)}.`);
  if (format === 'challenge') throw new InputError('A challenge has no missions: it is won by defeating the boss.');
  return { missions: true };
}

type Given = { readonly [Key in keyof Extras]?: unknown };

function challengeIn({ challenge, difficulty }: Given, format: string): Pick<Extras, 'challenge' | 'difficulty'> {
  if (format === 'challenge') {
    return {
      challenge: oneOf('challenge', CHALLENGE_IDS, challenge ?? 'nemesis-beast'),
      difficulty: oneOf('difficulty', DIFFICULTIES, difficulty ?? 'intermediate'),
    };
  }
  if (!isOff(challenge)) throw new InputError(`A challenge is a format of its own, so it cannot be ${format} too.`);
  if (!isOff(difficulty)) throw new InputError('Only a challenge has a difficulty.');
  return {};
}

export const readExtras = (given: Given, format: string, players: number): Extras => ({
  ...challengeIn(given, format),
  ...commandersIn(given.commanders, players),
  ...missionsIn(given.missions, format),
  ...scenarioIn(given.scenario, format),
});
