/** What each game adds to the command. Each part imports what is heavy when it is run. */
import type { Command } from 'commander';
import type { GameId } from '../table/games.ts';
import type { Entry } from './cards/entry.ts';
import { addCheckCommand } from './check.ts';
import { addDeckCommand } from './deck.ts';
import { addLabCommands } from './lab/commands.ts';
import { addPoolCommand, addRatingsCommand } from './limited.ts';
import { addRealmsSim } from './sim/realms.ts';
import { addUnlimitedSim } from './sim/unlimited.ts';
import { addSolveCommand } from './solve.ts';
import { addTrainCommand } from './train.ts';

interface CommandLineGame {
  /** What `stardeck cards` lists. */
  cards(): Promise<Entry[]>;
  /** Adds its subcommand of `stardeck sim`. */
  addSim(sim: Command): void;
  /** Each adds a command that only this game has. */
  readonly commands: readonly ((program: Command) => void)[];
}

export const GAMES: Readonly<Record<GameId, CommandLineGame>> = {
  unlimited: {
    cards: async () => (await import('./cards/unlimited.ts')).unlimitedEntries(),
    addSim: addUnlimitedSim,
    commands: [
      addCheckCommand,
      addDeckCommand,
      addPoolCommand,
      addRatingsCommand,
      addSolveCommand,
      addTrainCommand,
      addLabCommands,
    ],
  },
  realms: {
    cards: async () => (await import('./cards/realms.ts')).realmsEntries(),
    addSim: addRealmsSim,
    commands: [],
  },
};
