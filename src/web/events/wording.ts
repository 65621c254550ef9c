/** How events are put into words. */
import { counted } from '../../core/text.ts';
import { isBye } from '../../events/event.ts';
import { scoreInWords } from '../../events/scores.ts';
import type { BoardView, EntrantView, EventListing, EventView } from '../../protocol/event-messages.ts';
import { titleOf } from '../online/wording.ts';

export const PLAY = { paper: 'Real cards', online: 'On screens', mixed: 'Both' } as const;

export const playerOf = ({ entrants }: EventView, id: number | undefined): EntrantView | undefined =>
  entrants.find((each) => each.id === id);

export const namesAt = (view: EventView, { players }: BoardView): string[] =>
  players.map((id) => playerOf(view, id)?.name ?? '');

export function resultInWords(view: EventView, board: BoardView): string {
  return isBye(board) ? 'Bye' : board.score ? scoreInWords(board.score, namesAt(view, board)) : '';
}

export function formatInWords({ settings: { game, bestOf, play, rated }, shape }: EventListing): string {
  const medium = play === 'mixed' ? 'Real cards and screens' : PLAY[play];
  return [titleOf(game), shape.label, bestOf === 3 && 'Best of three', medium, rated && 'Rated']
    .filter(Boolean)
    .join(' · ');
}

export function planInWords({ plan: { rounds, cut }, settings: { minutes }, shape }: EventView): string {
  const end = shape.pods ? 'a final table' : cut === 2 ? 'a final' : `a top ${cut}`;
  return `${counted(rounds, 'round')}${minutes ? ` of ${minutes} minutes` : ''}${cut ? `, then ${end}` : ''}`;
}

export function phaseInWords({ phase, round }: EventListing): string {
  return {
    open: 'Taking entries',
    preparing: 'Drafting',
    running: round ?? '',
    over: 'Finished',
    cancelled: 'Cancelled',
  }[phase];
}

export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

export const ordinal = (number: number): string => `${number}${SUFFIXES[ordinals.select(number)] ?? 'th'}`;
