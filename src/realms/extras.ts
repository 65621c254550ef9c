/** What a set-up can add to its format and sets, by id and name. It loads none of the rules or cards. */

export const COMMANDERS = {
  'divine-admiral-le': { name: 'Divine Admiral Le', deck: 'The Alignment', factions: 'Cult and Empire' },
  'fleet-director-nandi': { name: 'Fleet Director Nandi', deck: 'The Alliance', factions: 'Empire and Federation' },
  'high-director-valken': { name: 'High Director Valken', deck: 'The Coalition', factions: 'Cult and Federation' },
  'overlord-newburg': { name: 'Overlord Newburg', deck: 'The Pact', factions: 'Blob and Federation' },
  'hive-admiral-mccready': { name: 'Hive Admiral McCready', deck: 'The Union', factions: 'Blob and Empire' },
  'biolord-walsh': { name: 'Biolord Walsh', deck: 'The Unity', factions: 'Blob and Cult' },
  'high-admiral-jochum': { name: 'High Admiral Jochum', deck: 'Lost Fleet', factions: 'shards' },
} as const;
export type CommanderId = keyof typeof COMMANDERS;
export const COMMANDER_IDS = Object.keys(COMMANDERS) as CommanderId[];

export const SCENARIOS = {
  'border-skirmish': 'Border Skirmish',
  'buyers-market': "Buyer's Market",
  'commitment-to-the-cause': 'Commitment to the Cause',
  'early-recruitment': 'Early Recruitment',
  'emergency-repairs': 'Emergency Repairs',
  'entrenched-loyalties': 'Entrenched Loyalties',
  'flare-mining': 'Flare Mining',
  'fleeting-opportunities': 'Fleeting Opportunities',
  'frantic-preparations': 'Frantic Preparations',
  'frontier-expedition': 'Frontier Expedition',
  'maximum-warp': 'Maximum Warp',
  'picking-sides': 'Picking Sides',
  'prolonged-conflict': 'Prolonged Conflict',
  'rapid-construction': 'Rapid Construction',
  'ready-reserves': 'Ready Reserves',
  'recruiting-drive': 'Recruiting Drive',
  'rushed-defenses': 'Rushed Defenses',
  'ruthless-efficiency': 'Ruthless Efficiency',
  'total-war': 'Total War',
  'warpgate-nexus': 'Warpgate Nexus',
} as const;
export type ScenarioId = keyof typeof SCENARIOS;
export const SCENARIO_IDS = Object.keys(SCENARIOS) as ScenarioId[];

const DUELS_ONLY: readonly ScenarioId[] = ['early-recruitment', 'picking-sides'];

export const scenariosFor = (format: string): ScenarioId[] =>
  SCENARIO_IDS.filter((id) => format === 'duel' || !DUELS_ONLY.includes(id));

/** `authority` is the boss's, for each player. */
export const CHALLENGES = {
  'nemesis-beast': {
    name: 'Nemesis Beast',
    authority: 50,
    sharedAuthority: true,
    summary: 'It eats a card of the trade row each turn, and hits harder for every one.',
  },
  'pirates-of-the-dark-star': {
    name: 'Pirates of the Dark Star',
    authority: 25,
    sharedAuthority: false,
    summary: 'They raid each player every turn. The dearer the new card in the trade row, the harder they hit.',
  },
} as const;
export type ChallengeId = keyof typeof CHALLENGES;
export const CHALLENGE_IDS = Object.keys(CHALLENGES) as ChallengeId[];

/** How many turns the players take before the boss's first. */
export const HEAD_STARTS = { beginner: 3, intermediate: 2, veteran: 1, expert: 0 } as const;
export type Difficulty = keyof typeof HEAD_STARTS;
export const DIFFICULTIES = Object.keys(HEAD_STARTS) as Difficulty[];

export interface Extras {
  /** A commander for each seat. `random` is one that nobody else has. */
  readonly commanders?: readonly (CommanderId | 'random')[];
  readonly missions?: true;
  readonly scenario?: ScenarioId | 'random';
  /** These two are present in the format `challenge`, and only there. */
  readonly challenge?: ChallengeId;
  readonly difficulty?: Difficulty;
}
