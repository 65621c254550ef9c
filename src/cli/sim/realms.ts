import type { Command } from 'commander';
import { at } from '../../core/at.ts';
import { CHALLENGE_IDS, CHALLENGES, DIFFICULTIES } from '../../realms/extras.ts';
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
  readonly commanders?: true | readonly string[];
  readonly missions?: true;
  readonly scenario?: true | string;
  readonly challenge?: string;
  readonly difficulty?: string;
}

async function simulateRealms(flags: RealmsFlags): Promise<void> {
  const { format, sets, commanders, missions, scenario, challenge, difficulty } = flags;
  const named = Math.max(flags.bots.length, Array.isArray(commanders) ? commanders.length : 0);
  const setup = readSetup({
    format,
    sets,
    players: flags.players ?? (named > 2 || challenge ? named : undefined),
    commanders,
    missions,
    scenario,
    challenge,
    difficulty,
  });
  const { realmsGame } = await import('../../table/games/realms.ts');
  const bots = botsForSeats(flags.bots, setup.players, Object.keys(realmsGame.bots));
  const sides = realmsGame.rules
    .start(setup)
    .seating.teams.map(
      (team, index) =>
        `${team.length > 1 ? 'Team' : 'Seat'} ${index + 1} (${team.map((seat) => bots[seat]).join(', ')})`,
    );
  if (setup.challenge) sides.push(`${CHALLENGES[setup.challenge].name} (${setup.difficulty})`);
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
    .description('Star Realms, for one to six bots')
    .option('--format <name>', `${Object.keys(FORMATS).join(', ')} (default: duel, or free-for-all for more players)`)
    .option('--players <count>', 'how many seats (default: the fewest that the format allows)', wholeNumber(1, 6))
    .option(
      '--sets <names>',
      'core, colony-wars, frontiers, crisis, gambit, united, high-alert, stellar-allies, promos, cosmic-gambit or all (default: core; frontiers for a challenge)',
      nameList,
    )
    .option('--commanders [names]', 'play with Command decks: dealt at random, or one named for each seat', nameList)
    .option('--missions', 'deal each player three missions')
    .option('--scenario [name]', 'play with a scenario: one at random for each game, or the one named')
    .option('--challenge <name>', `play together against a boss: ${CHALLENGE_IDS.join(' or ')}`)
    .option('--difficulty <level>', `of a challenge: ${DIFFICULTIES.join(', ')} (default: intermediate)`);
  withSimFlags(command, 'easy').action(simulateRealms);
}
