/** The Star Realms table, from the far side to the near: other seats, trade row, cards in play, hand, prompt. */
import './table/table.css';
import type { CSSProperties, ReactNode } from 'react';
import { at } from '../../core/at.ts';
import { EXPLORER } from '../../realms/cards/starters.ts';
import type { Realms } from '../../realms/realms.ts';
import { FORMATS } from '../../realms/setup.ts';
import type { PlayerView, RealmsView } from '../../realms/view/shapes.ts';
import type { Board, BoardProps } from '../table/board.ts';
import { HandCover } from '../table/hand-cover.tsx';
import { useArrowKeys } from '../table/use-arrow-keys.ts';
import { LargeCard } from './card-face.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { type Controls, ControlsContext, stacked } from './table/controls.ts';
import { Motions } from './table/motions.tsx';
import { Piles, sharedPiles } from './table/piles.tsx';
import { LatestEvent } from './table/recap.tsx';
import { Seat } from './table/seat.tsx';
import { Stage } from './table/stage.tsx';
import { Gap, TableCard } from './table/table-card.tsx';
import { Tiles } from './table/tiles.tsx';
import { TurnBar } from './table/turn-bar.tsx';
import { useAutopilot } from './table/use-autopilot.ts';
import { useDrag } from './table/use-drag.ts';
import { totals } from './totals.ts';

function TradeRow({ view }: { view: RealmsView }): ReactNode {
  const slots = [...view.row.entries()].map(([index, id]) =>
    id ? <TableCard key={`${index} ${id}`} id={id} where={{ zone: 'row', index }} /> : <Gap key={index} />,
  );
  const explorers =
    view.explorers > 0 ? (
      <TableCard key="explorers" id={EXPLORER.id} where={{ zone: 'explorers' }} count={view.explorers} />
    ) : (
      <Gap key="explorers">No Explorers left</Gap>
    );
  // A slot can refill with the same card, which a double click must not buy.
  return (
    <section className="realms-market" aria-label="Trade row" data-once>
      <header>
        <h2 className="eyebrow">Trade row</h2>
        <span className="realms-round muted">
          <span>{FORMATS[view.format].name} · </span>round {view.round}
        </span>
        <Piles title="Shared piles" piles={sharedPiles(view)} />
      </header>
      <Tiles>{[...slots, explorers]}</Tiles>
    </section>
  );
}

function Hand({ player: { hand, gambits = [], handSize } }: { player: PlayerView }): ReactNode {
  const cardsOf = (zone: 'hand' | 'gambits', ids: readonly string[]): ReactNode[] =>
    stacked(ids).map(([id, count]) => <TableCard key={id} id={id} where={{ zone }} count={count} />);
  const cards = [...cardsOf('hand', hand ?? []), ...cardsOf('gambits', gambits)];
  return (
    <section
      className={`realms-hand ${hand?.length ? '' : gambits.length > 0 || !hand ? 'low' : 'empty'}`}
      aria-label="Hand"
      style={{ '--cards': cards.length } as CSSProperties}
    >
      {!hand && handSize > 0 ? <p className="muted">This hand is hidden.</p> : <Tiles>{cards}</Tiles>}
      <HandCover />
    </section>
  );
}

function RealmsTable(props: BoardProps<Realms>): ReactNode {
  const { view, prompt, log, seat = 0, seatExtra } = props;
  const autopilot = useAutopilot(props);
  const { send } = autopilot;
  const controls: Controls = { options: prompt?.options ?? [], obstacles: prompt?.obstacles ?? [], send };
  // Starting on the trade row would let a second Enter buy a card.
  useArrowKeys(prompt, '.realms-hand *, .realms-dock *');
  const near = at(view.players, seat);
  // Play passes to the left, so the next player comes first.
  const others = [...view.players.slice(seat + 1), ...view.players.slice(0, seat)];
  const seatOf = (player: PlayerView): ReactNode => (
    <Seat key={player.seat} view={view} player={player} near={near} extra={seatExtra?.(player.seat)} />
  );
  return (
    <ControlsContext value={controls}>
      <div className={`realms-board ${others.length > 1 ? 'many' : ''}`} data-prompt={prompt?.kind} {...useDrag(send)}>
        <div className="realms-far">
          <div className="realms-seats">{others.map(seatOf)}</div>
          <TradeRow view={view} />
        </div>
        <div className="realms-near">
          <LatestEvent log={log} />
          <Stage view={view} near={near} log={log} />
          <Hand player={near} />
        </div>
        <div className="realms-dock">
          {seatOf(near)}
          <TurnBar {...props} {...autopilot} me={near} />
        </div>
        <Motions log={log} />
      </div>
    </ControlsContext>
  );
}

export const board: Board<Realms> = { Table: RealmsTable, Card: LargeCard, Rules: HowToPlay, totals };
