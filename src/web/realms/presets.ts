/** A few good ways to play, and changes to a set-up that leave it playable. */
import { scenariosFor } from '../../realms/extras.ts';
import { FORMATS, type Format, readSetup, SET_IDS, type Setup } from '../../realms/setup.ts';

export interface Preset {
  readonly name: string;
  readonly about: string;
  readonly choices: { readonly sets: readonly string[] } & Partial<
    Record<'commanders' | 'missions' | 'scenario', true>
  >;
}

const PRESETS: readonly Preset[] = [
  { name: 'Classic', about: 'The Core Set alone: the place to start.', choices: { sets: ['core'] } },
  {
    name: 'Commanders',
    about: 'Each player leads a Command deck, with its own ships, gambits and hand size.',
    choices: { sets: ['frontiers', 'stellar-allies'], commanders: true },
  },
  {
    name: 'Missions',
    about: 'Three secret goals each. Complete them all for a second way to win.',
    choices: { sets: ['core', 'united'], missions: true },
  },
  {
    name: 'Surprise',
    about: 'A scenario changes the rules, and gambits and events do the rest.',
    choices: { sets: ['colony-wars', 'crisis-events', 'gambit', 'cosmic-gambit'], scenario: true },
  },
  { name: 'Big mix', about: 'Every set, in one trade deck.', choices: { sets: SET_IDS } },
];

/** A preset chooses the cards, and leaves who plays whom. */
export const withPreset = ({ format, players, challenge, difficulty }: Setup, { choices }: Preset): Setup =>
  readSetup({ format, players, challenge, difficulty, ...choices });

export const presetsFor = ({ challenge }: Setup): Preset[] =>
  challenge
    ? [
        { name: 'Frontiers', about: 'The challenge as it was published.', choices: { sets: ['frontiers'] } },
        ...PRESETS.filter(({ choices }) => !choices.missions),
      ]
    : [...PRESETS];

export const isPreset = (setup: Setup, preset: Preset): boolean =>
  JSON.stringify(readSetup(setup)) === JSON.stringify(withPreset(setup, preset));

export const withPlayers = (setup: Setup, players: number): Setup => ({
  ...setup,
  players,
  ...(setup.commanders && {
    commanders: Array.from({ length: players }, (_, seat) => setup.commanders?.[seat] ?? 'random'),
  }),
});

/** What the format cannot have is left out. The first box of each kind of game gives way to the other's. */
export function withFormat(setup: Setup, format: Format): Setup {
  const { challenge, difficulty, missions, scenario, ...rest } = setup;
  const isChallenge = format === 'challenge';
  const allowed: readonly number[] = FORMATS[format].players;
  const kept = allowed.find((count) => count === setup.players && (!isChallenge || challenge));
  const isPlain = setup.sets.join() === (challenge ? 'frontiers' : 'core');
  return readSetup({
    ...withPlayers(rest, kept ?? allowed[0] ?? 1),
    format,
    ...(isPlain && { sets: undefined }),
    ...(isChallenge ? { challenge, difficulty } : { missions }),
    scenario: scenariosFor(format).find((id) => id === scenario) ?? scenario !== undefined,
  });
}
