/** What `stardeck field` does. */
import { ERROR_AGAINST_PEOPLE } from '../../sim/against-people.ts';
import { type FieldResult, fieldInquiry, fieldResults, startFieldTest, verdictOnDecks } from '../../sim/lab/field.ts';
import { intervalText, percent, type Rate, rateText, rounded } from '../../sim/rate.ts';
import { problemsOf } from '../../unlimited/decks/legality.ts';
import { tournamentLists } from '../../unlimited/field/tournament-lists.ts';
import { print } from '../output.ts';
import { ALL_TOURNAMENT_LISTS, namedDecks } from '../sim/deck-folder.ts';
import { cardsText } from '../sim/experiment-text.ts';
import { columns } from '../sim/report-text.ts';
import type { FieldFlags } from './commands.ts';
import { fieldNamed, inquire, termsOf } from './inquire.ts';

export function listField(flags: FieldFlags): void {
  const lists = tournamentLists.map(({ id, month, finish, list }) => {
    const problems = problemsOf(list, 'premier').map(({ message }) => message);
    return { id, name: list.name, month, finish, legal: problems.length === 0, problems };
  });
  const rows = lists.map(({ id, finish, legal }) => [id, finish, legal ? 'legal' : 'not legal']);
  print(flags, { lists }, () => columns([['Tournament list', 'Finished', 'In Premier today'], ...rows]));
}

const rateWithInterval = ({ rate, low, high }: Rate): string =>
  `${percent(rate)} (${percent(low)} to ${percent(high)})`;

function matchUpsText({ name, matchUps }: FieldResult): string {
  const rows = matchUps.map(({ opponent, share, game, bestOfThree }) => [
    `  ${opponent}`,
    ...[percent(share), rateText(game), intervalText(game), percent(bestOfThree)],
  ]);
  return columns([[`${name} against`, 'Share', 'One game', '95% interval', 'Best of three'], ...rows]);
}

function fieldText(decks: readonly FieldResult[], withCards: boolean | undefined): string {
  const rows = decks.map(({ name, game, bestOfThree }) => [name, ...[game, bestOfThree].map(rateWithInterval)]);
  const details = decks.flatMap((deck) => [matchUpsText(deck), ...(withCards ? [cardsText(deck)] : [])]);
  const answer = columns([['Against the field', 'One game', 'Best of three'], ...rows]);
  return [...details, answer, verdictOnDecks(decks) ?? []].flat().join('\n\n');
}

export async function testAgainstField(source: string, opponents: readonly string[], flags: FieldFlags): Promise<void> {
  const terms = termsOf(flags);
  const own = await namedDecks(source);
  if (own.skipped.length > 0) process.exitCode = 1;
  const field = await fieldNamed(opponents.length > 0 ? opponents : [ALL_TOURNAMENT_LISTS]);
  const weights = field.map(({ weight }) => weight);
  await inquire(fieldInquiry, startFieldTest(own.decks, field, terms), flags, {
    json: (test) => ({
      decks: fieldResults(test, weights),
      errorAgainstPeople: rounded(ERROR_AGAINST_PEOPLE.points / 100),
    }),
    text: ({ decks }) => fieldText(decks, flags.cards),
  });
}
