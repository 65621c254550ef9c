import type { ReactNode } from 'react';
import type { BoardView } from '../../protocol/event-messages.ts';
import type { OpenEvent } from './use-event.ts';
import { useOrders } from './use-orders.tsx';
import { playerOf } from './wording.ts';

interface Draw {
  /** Who has offered it. */
  readonly from: 'you' | 'opponent' | undefined;
  readonly label: string;
  /** Asks first. */
  agree(): void;
  readonly dialog: ReactNode;
}

/** The intentional draw of the viewer's own online match, where one is allowed. With real cards it is reported. */
export function useDraw(event: OpenEvent | undefined, board: BoardView | undefined): Draw | undefined {
  const orders = useOrders();
  if (!event || !board?.table || board.score) return undefined;
  const { view, send } = event;
  const { id, players, offers = [] } = board;
  const { entrant = 0, phase, shape, rounds } = view;
  const opponent = playerOf(
    view,
    players.find((each) => each !== entrant),
  );
  if (phase !== 'running' || shape.pods || rounds.at(-1)?.cut || !players.includes(entrant) || opponent?.builtIn)
    return undefined;
  const from = offers.includes(entrant) ? 'you' : offers.length > 0 ? 'opponent' : undefined;
  const question = {
    title: 'Agree to a draw?',
    action: from ? 'Accept the draw' : 'Offer a draw',
    warning: 'If you both agree, the match ends at once with a point each. An offer cannot be withdrawn.',
  };
  return {
    from,
    label: from === 'you' ? 'Draw offered' : from ? `Accept the draw that ${opponent?.name} offers` : 'Offer a draw',
    agree: () => orders.give(() => send({ type: 'offer-draw', board: id }), question),
    dialog: orders.dialog,
  };
}
