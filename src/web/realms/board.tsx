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
import { useVictoryRecord } from './beaten.ts';
import { cardOf, LargeCard } from './card-face.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { BossSeat, NewRowButton } from './table/boss-seat.tsx';
import { type Controls, ControlsContext, stacked } from './table/controls.ts';
import { Motions } from './table/motions.tsx';
import { Orders } from './table/orders.tsx';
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

/** What sets a slot of the trade row apart. The far end is on the right. */
function tagOf({ row, extraSlot = row.length, boss, scenario }: RealmsView, slot: number): string | undefined {
  if (slot === extraSlot) return 'Black Market';
  if (slot !== row.slice(0, extraSlot).findLastIndex(Boolean)) return undefined;
  if (boss?.turnsAway === 1 && cardOf(boss.card).script?.devours) return 'Eaten next';
  return boss?.turnsAway === 1 || scenario === 'fleeting-opportunities' ? 'Scrapped next' : undefined;
}

function TradeRow({ view, near }: { view: RealmsView; near: PlayerView }): ReactNode {
  const { seat, prices = [], reserved = [] } = near;
  const slots = [...view.row.entries()].map(([index, id]) =>
    id ? (
      <TableCard
        key={`${index} ${id}`}
        id={id}
        where={{ zone: 'row', index }}
        price={prices[index]}
        tag={tagOf(view, index)}
      />
    ) : (
      <Gap key={index} />
    ),
  );
  const setAside = [...reserved.entries()].map(([index, id]) => (
    <TableCard
      key={`aside ${index} ${id}`}
      id={id}
      where={{ zone: 'reserved', seat, index }}
      price={prices[slots.length + index]}
      tag="Set aside"
    />
  ));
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
        <NewRowButton />
        <Piles title="Shared piles" piles={sharedPiles(view)} />
      </header>
      <Tiles>{[...slots, ...setAside, explorers]}</Tiles>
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
  useVictoryRecord(view, prompt !== undefined);
  // Play passes to the left, so the next player comes first.
  const others = [...view.players.slice(seat + 1), ...view.players.slice(0, seat)];
  const seatOf = (player: PlayerView): ReactNode => (
    <Seat key={player.seat} view={view} player={player} near={near} extra={seatExtra?.(player.seat)} />
  );
  return (
    <ControlsContext value={controls}>
      <div
        className={`realms-board ${others.length > (view.boss ? 0 : 1) ? 'many' : ''}`}
        data-prompt={prompt?.kind}
        {...useDrag(send)}
      >
        <div className="realms-far">
          <div className="realms-seats">
            {view.boss && <BossSeat boss={view.boss} />}
            {others.map(seatOf)}
          </div>
          <TradeRow view={view} near={near} />
        </div>
        <div className="realms-near">
          <LatestEvent log={log} />
          <Stage view={view} near={near} log={log} />
          <Orders view={view} player={near} />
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
