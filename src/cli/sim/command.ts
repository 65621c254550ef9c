import type { Command } from 'commander';

const GAMES: readonly ((sim: Command) => void)[] = [
  // One a line.
];

export function addSimCommand(program: Command): void {
  const sim = program.command('sim').description('have bots play many games, and report who wins');
  for (const add of GAMES) add(sim);
}
