/** Every card, by set and by id. */
import type { Card } from '../card.ts';
import type { SetId } from '../setup.ts';
import { colonyWars } from './colony-wars.ts';
import { core } from './core.ts';
import { crisisBases, crisisEvents, crisisFleets, crisisHeroes } from './crisis.ts';
import { frontiers } from './frontiers.ts';
import { gambits } from './gambit.ts';
import { EXPLORER, SCOUT, VIPER } from './starters.ts';
import { unitedAssault, unitedCommand, unitedHeroes } from './united.ts';

export const CARDS_OF: Readonly<Record<SetId, readonly Card[]>> = {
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
};

export const STARTERS: readonly Card[] = [SCOUT, VIPER, EXPLORER];
export const ALL_CARDS: readonly Card[] = [...STARTERS, ...Object.values(CARDS_OF).flat()];

const BY_ID = new Map(ALL_CARDS.map((card) => [card.id, card]));

export const cardWithId = (id: string): Card | undefined => BY_ID.get(id);
