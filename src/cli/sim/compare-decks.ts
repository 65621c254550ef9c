/** What `stardeck sim unlimited` does. */
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import { listed } from '../../core/text.ts';
import { type Entrant, experimentReport, gauntlet, matrix, plansOf } from '../../sim/experiment.ts';
import { unlimitedGame } from '../../table/games/unlimited.ts';
import { ALL_TOURNAMENT_LISTS, isFolder, type NamedDecks, namedDecks } from './deck-folder.ts';
import { experimentText } from './experiment-text.ts';
import { botsForSeats, printReport, simulate } from './simulate.ts';
import type { UnlimitedFlags } from './unlimited.ts';

export async function compareDecks(a: string, b: string | undefined, flags: UnlimitedFlags): Promise<void> {
  const bots = botsForSeats(flags.bots, 2, Object.keys(unlimitedGame.bots));
  if (b === undefined && !isFolder(a) && a !== ALL_TOURNAMENT_LISTS) {
    throw new InputError(`${a}: It is not a folder. Give a folder of decks, or a deck and its opponent.`);
  }
  if (b === undefined && bots[0] !== bots[1]) {
    throw new InputError('One bot plays all the decks of a matrix. Give --bots one name.');
  }
  const own = await namedDecks(a);
  const field = b === undefined ? undefined : await namedDecks(b);
  const entrants = ({ decks }: NamedDecks, seat: number): Entrant[] =>
    decks.map(({ name, deck }) => ({ name, deck, bot: at(bots, seat) }));
  const pairing = field ? gauntlet(entrants(own, 0), entrants(field, 1)) : matrix(entrants(own, 0));
  if (pairing.pairs.length === 0) throw new InputError(`${a}: It holds only one deck that can be played.`);

  const experiment = { ...pairing, effort: flags.effort, withUses: flags.cards };
  const results = await simulate({ game: 'unlimited', plans: plansOf(experiment), sides: 2 }, flags);
  const skipped = [...own.skipped, ...(field?.skipped ?? [])];
  if (skipped.length > 0) process.exitCode = 1;
  const report = { ...experimentReport(experiment, results), skipped };
  const sources = [...own.decks, ...(field?.decks ?? [])].map(({ source }) => JSON.stringify(source));
  const leftOut = skipped.length > 0 ? `\nLeft out: ${listed(skipped.map(({ file }) => file))}.` : '';
  await printReport(flags, report, {
    text: () => experimentText(report, field ? own.decks.length : 0, flags.cards === true) + leftOut,
    csv: ({ cardsCsv, matchUpsCsv }) => (flags.cards ? cardsCsv(report) : matchUpsCsv(report)),
    matchUpOf: ({ decks }) => decks.map((place) => `${at(sources, place)} `).join(''),
  });
}
