import type { Command } from 'commander';
import { at } from '../../core/at.ts';
import { FORMATS, readSetup } from '../../realms/setup.ts';
import type { RealmsPlan } from '../../sim/realms-simulator.ts';
import { reportOf } from '../../sim/report.ts';
import { nameList, wholeNumber } from '../flags.ts';
import { reportText } from './report-text.ts';
import { botsForSeats, printReport, type SimFlags, simulate, withSimFlags } from './simulate.ts';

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
  const { realmsGame } = await import('../../table/games/realms.ts');
  const bots = botsForSeats(flags.bots, setup.players, Object.keys(realmsGame.bots));
  const sides = realmsGame.rules
    .start(setup)
    .seating.teams.map(
      (team, index) =>
        `${team.length > 1 ? 'Team' : 'Seat'} ${index + 1} (${team.map((seat) => bots[seat]).join(', ')})`,
    );
  const plan: RealmsPlan = { setup, bots, effort: flags.effort };
  const played = await simulate({ game: 'realms', plans: [plan], sides: sides.length }, flags);
  const tally = at(played.tallies, 0);
  const report = reportOf(tally, sides, played);
  await printReport(flags, report, {
    text: () => reportText(report, tally.counts),
    csv: ({ sidesCsv }) => sidesCsv(report),
  });
}

export function addRealmsSim(sim: Command): void {
  const command = sim
    .command('realms')
    .description('Star Realms, for two to six bots')
    .option('--format <name>', `${Object.keys(FORMATS).join(', ')} (default: duel, or free-for-all for more players)`)
    .option('--players <count>', 'how many seats (default: the fewest that the format allows)', wholeNumber(2, 6))
    .option('--sets <names>', 'core, colony-wars, frontiers, crisis, gambit, united or all (default: core)', nameList);
  withSimFlags(command, 'easy').action(simulateRealms);
}
