import type { Command } from 'commander';
import { addRealmsSim } from './realms.ts';
import { addUnlimitedSim } from './unlimited.ts';

const GAMES: readonly ((sim: Command) => void)[] = [
  // One a line.
  addUnlimitedSim,
  addRealmsSim,
];

export function addSimCommand(program: Command): void {
  const sim = program.command('sim').description('have bots play many games, and report who wins');
  for (const add of GAMES) add(sim);
}
