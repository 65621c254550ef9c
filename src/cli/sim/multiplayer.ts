/** What `stardeck sim unlimited --format` does: two to four decks at one table. */
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import type { MultiplayerPlan } from '../../sim/multiplayer-simulator.ts';
import { reportOf } from '../../sim/report.ts';
import { unlimitedGame } from '../../table/games/unlimited.ts';
import { checkSeats, type MultiplayerFormat, rulesetOf } from '../../unlimited/rules/rulesets.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { isFolder } from './deck-folder.ts';
import { namedDeck } from './named-deck.ts';
import { reportText } from './report-text.ts';
import { botsForSeats, printReport, simulate } from './simulate.ts';
import type { UnlimitedFlags } from './unlimited.ts';

export async function simulateTable(
  names: readonly string[],
  format: MultiplayerFormat,
  flags: UnlimitedFlags,
): Promise<void> {
  checkSeats(rulesetOf(format), names.length, 'decks');
  if (flags.cards) throw new InputError('--cards is for two-player games. Leave out --cards or --format.');
  const bots = botsForSeats(flags.bots, names.length, Object.keys(unlimitedGame.bots));
  const decks: Deck[] = [];
  const sides: string[] = [];
  for (const [place, name] of names.entries()) {
    if (isFolder(name)) throw new InputError(`${name}: It is a folder. With --format, name each seat's deck.`);
    const { deck, list } = await namedDeck(name, format);
    decks.push(deck);
    sides.push(`${place + 1}. ${list.name || name} (${bots[place]})`);
  }
  const plan: MultiplayerPlan = { format, decks, bots, effort: flags.effort };
  const played = await simulate({ game: 'unlimited', plans: [plan], sides: sides.length }, flags);
  const tally = at(played.tallies, 0);
  const report = { ...reportOf(tally, sides, played), format };
  await printReport(flags, report, {
    text: () => reportText(report, tally.counts),
    csv: ({ sidesCsv }) => sidesCsv(report),
  });
}
