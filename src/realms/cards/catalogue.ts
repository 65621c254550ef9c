/** Every card, by set and by id. */
import type { Card } from '../card.ts';
import { SETS } from '../setup.ts';
import { bosses } from './bosses.ts';
import { colonyWars } from './colony-wars.ts';
import { commandDecks } from './command-decks.ts';
import { core } from './core.ts';
import { cosmicGambits } from './cosmic-gambit.ts';
import { crisisBases, crisisEvents, crisisFleets, crisisHeroes } from './crisis.ts';
import { frontiers } from './frontiers.ts';
import { gambits } from './gambit.ts';
import { firstStrike, highAlertHeroes, highAlertTech, invasion, requisition } from './high-alert.ts';
import { missions } from './missions.ts';
import { frontiersPromos, promoPack1, storageBoxPromo, universalBox, yearTwoPromos } from './promos.ts';
import { scenarios } from './scenarios.ts';
import { EXPLORER, SCOUT, VIPER } from './starters.ts';
import { stellarAllies } from './stellar-allies.ts';
import { unitedAssault, unitedCommand, unitedHeroes } from './united.ts';

/** The sets, and the cards that a set-up's extras bring. */
export const PACKS = {
  ...SETS,
  missions: 'United: Missions',
  scenarios: 'Scenarios',
  'command-decks': 'Command Decks',
  challenges: 'Challenges',
} as const;
export type PackId = keyof typeof PACKS;
export const PACK_IDS = Object.keys(PACKS) as PackId[];

export const CARDS_OF: Readonly<Record<PackId, readonly Card[]>> = {
  core,
  'colony-wars': colonyWars,
  frontiers,
  'crisis-bases': crisisBases,
  'crisis-events': crisisEvents,
  'crisis-fleets': crisisFleets,
  'crisis-heroes': crisisHeroes,
  gambit: gambits,
  'united-assault': unitedAssault,
  'united-command': unitedCommand,
  'united-heroes': unitedHeroes,
  'high-alert-first-strike': firstStrike,
  'high-alert-tech': highAlertTech,
  'high-alert-requisition': requisition,
  'high-alert-invasion': invasion,
  'high-alert-heroes': highAlertHeroes,
  'stellar-allies': stellarAllies,
  'promo-1': promoPack1,
  'promo-year-2': yearTwoPromos,
  'promo-storage-box': storageBoxPromo,
  'promo-frontiers': frontiersPromos,
  'promo-universal-box': universalBox,
  'cosmic-gambit': cosmicGambits,
  missions,
  scenarios,
  'command-decks': commandDecks,
  challenges: bosses,
};

export const STARTERS: readonly Card[] = [SCOUT, VIPER, EXPLORER];
export const ALL_CARDS: readonly Card[] = [...STARTERS, ...Object.values(CARDS_OF).flat()];

const BY_ID = new Map(ALL_CARDS.map((card) => [card.id, card]));

export const cardWithId = (id: string): Card | undefined => BY_ID.get(id);

/** For an id that has been checked. */
export function knownCard(id: string): Card {
  const card = BY_ID.get(id);
  if (!card) throw new Error(`There is no card "${id}"`);
  return card;
}
