import type { Command } from 'commander';
import { FORMATS, readSetup } from '../../realms/setup.ts';
import { nameList, wholeNumber } from '../flags.ts';
import { moduleBeside } from './module-beside.ts';
import type { RealmsPlan } from './realms-simulator.ts';
import { botsForSeats, type SimFlags, simulate, withSimFlags } from './simulate.ts';

interface RealmsFlags extends SimFlags {
  readonly format?: string;
  readonly players?: number;
  readonly sets?: readonly string[];
}

async function simulateRealms(flags: RealmsFlags): Promise<void> {
  const { format, sets } = flags;
  const setup = readSetup({
    format,
    sets,
    players: flags.players ?? (flags.bots.length > 2 ? flags.bots.length : undefined),
  });
  const [{ realms }, { realmsBots }] = await Promise.all([
    import('../../realms/realms.ts'),
    import('../../realms/strategy/bots.ts'),
  ]);
  const bots = botsForSeats(flags.bots, setup.players, Object.keys(realmsBots));
  const sides = realms
    .start(setup)
    .seating.teams.map(
      (team, index) =>
        `${team.length > 1 ? 'Team' : 'Seat'} ${index + 1} (${team.map((seat) => bots[seat]).join(', ')})`,
    );
  const plan: RealmsPlan = { setup, bots };
  await simulate({ simulator: moduleBeside(import.meta.url, 'realms-simulator'), plan, sides }, flags);
}

export function addRealmsSim(sim: Command): void {
  const command = sim
    .command('realms')
    .description('Star Realms, for two to six bots')
    .option('--format <name>', `${Object.keys(FORMATS).join(', ')} (default: duel, or free-for-all for more players)`)
    .option('--players <count>', 'how many seats (default: the fewest that the format allows)', wholeNumber(2, 6))
    .option('--sets <names>', 'core, colony-wars, frontiers, crisis, gambit, united or all (default: core)', nameList);
  withSimFlags(command).action(simulateRealms);
}
