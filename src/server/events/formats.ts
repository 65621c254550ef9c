/** What a game's format means for an event, and for its tables. */
import { InputError } from '../../core/input-error.ts';
import type { Board, EventState, Settings, Shape } from '../../events/event.ts';
import type { Terms } from '../../protocol/requests.ts';
import type { OnlineGame } from '../games/online-game.ts';

/** Without a clock, one absent drafter would hold up everyone. */
const DRAFT_CLOCK = { allowance: 45, bank: 600 };

function unlessRefused(test: () => boolean): boolean {
  try {
    return test();
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function decksOf(online: OnlineGame, variant: unknown): Shape['decks'] {
  const staging = online.staging?.(variant);
  if (staging?.pod) return 'drafted';
  if (staging?.match?.deckOf) return 'sealed';
  return unlessRefused(() => online.readDeck(variant, undefined) === null) ? 'none' : 'brought';
}

const seating = (variant: unknown, seats: number): unknown => ({ ...(variant as object), seats });

/** An event's tables differ in size, so its format must let their seats be chosen. */
function seatsThree(online: OnlineGame, variant: unknown): boolean {
  return unlessRefused(() => online.readVariant(seating(variant, 3)).seats === 3);
}

/** `bestOf` is given where the format allows only one. Throws `InputError` for one that makes no event. */
export function shapeOf(
  online: OnlineGame,
  asked: unknown,
): { variant: unknown; shape: Shape; bestOf?: 1 | 3 | undefined } {
  const { variant, seats, label, bestOf, cooperative } = online.readVariant(asked);
  const decks = decksOf(online, variant);
  const pods = seats > 2 && decks !== 'drafted';
  if (cooperative || (pods && !seatsThree(online, variant))) {
    throw new InputError(`An event of ${online.game.title} is played in duels.`);
  }
  const shape = { label: pods ? label.replace(/, \d players$/, ', tables of four') : label, pods, decks };
  return { variant, shape, bestOf: pods ? 1 : decks === 'drafted' ? undefined : bestOf };
}

export function readFormat(online: OnlineGame, asked: Settings): { settings: Settings; shape: Shape } {
  const { variant, shape, bestOf = asked.bestOf } = shapeOf(online, asked.variant);
  const { pods, decks } = shape;
  if ((decks === 'sealed' || decks === 'drafted') && asked.play === 'mixed') {
    throw new InputError(
      'Packs are either real or on the server, so this event is all with real cards or all on screens.',
    );
  }
  if (pods && asked.rated) throw new InputError('Only matches of two are rated.');
  return { settings: { ...asked, variant, bestOf }, shape };
}

/** The cards of someone who enters a sealed event on screens. They first see them at their first table. */
export function openPacks(online: OnlineGame, { settings, shape, seed }: EventState, entrant: number): unknown {
  const staging =
    shape.decks === 'sealed' && settings.play === 'online' ? online.staging?.(settings.variant) : undefined;
  return staging?.match?.deckOf?.(staging.begin([null], [], `${seed} packs ${entrant}`), 0);
}

/** Unlisted, as the lobby and the downloads of finished games must not lead to a closed list. */
export function termsOf(online: OnlineGame, state: EventState, board: Board): Terms {
  const { game, variant, bestOf, clock } = state.settings;
  const terms = { game, variant, bestOf, clock, listed: false, spectators: true };
  const seated = seating(variant, board.players.length);
  if (state.drafts.includes(board)) return { ...terms, variant: seated, bestOf: 1, clock: clock ?? DRAFT_CLOCK };
  return { ...terms, variant: state.shape.pods ? seated : (online.staging?.(variant)?.pod?.variant ?? variant) };
}
