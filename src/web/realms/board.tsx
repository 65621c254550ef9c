/** The Star Realms table, from the far side to the near: other seats, trade row, cards in play, prompt, hand. */
import './board.css';
import type { ReactNode } from 'react';
import { at } from '../../core/at.ts';
import { EXPLORER } from '../../realms/cards/starters.ts';
import type { Realms } from '../../realms/realms.ts';
import { FORMATS } from '../../realms/setup.ts';
import type { PlayerView, RealmsView } from '../../realms/view/shapes.ts';
import type { Board, BoardProps } from '../table/board.ts';
import { HandCover } from '../table/hand-cover.tsx';
import { useArrowKeys } from '../table/use-arrow-keys.ts';
import { LargeCard } from './card-face.tsx';
import { type Controls, ControlsContext, stacked } from './controls.ts';
import { HowToPlay } from './how-to-play.tsx';
import { LatestEvent } from './news.tsx';
import { Piles, sharedPiles } from './piles.tsx';
import { Seat } from './seat.tsx';
import { Stage } from './stage.tsx';
import { TableCard } from './table-card.tsx';
import { totals } from './totals.ts';
import { TurnBar } from './turn-bar.tsx';
import { useAutopilot } from './use-autopilot.ts';
// Last, since it overrides the styles of all the parts above.
import './phone.css';

function TradeRow({ view }: { view: RealmsView }): ReactNode {
  return (
    <section className="realms-market" aria-label="Trade row">
      <header>
        <h2 className="eyebrow">Trade row</h2>
        <span className="realms-round muted">
          {FORMATS[view.format].name} · round {view.round}
        </span>
        <Piles title="Shared piles" piles={sharedPiles(view)} />
      </header>
      <div className="realms-cards">
        {[...view.row.entries()].map(([index, id]) =>
          id ? (
            <TableCard key={`${index} ${id}`} id={id} where={{ zone: 'row', index }} />
          ) : (
            <div key={index} className="realms-card realms-gap" />
          ),
        )}
        {view.explorers > 0 ? (
          <TableCard id={EXPLORER.id} where={{ zone: 'explorers' }} count={view.explorers} />
        ) : (
          <div className="realms-card realms-gap">No Explorers left</div>
        )}
      </div>
    </section>
  );
}

function Hand({ player: { hand, gambits = [], handSize } }: { player: PlayerView }): ReactNode {
  return (
    <section className="realms-hand realms-cards" aria-label="Hand">
      {stacked(hand ?? []).map(([id, count]) => (
        <TableCard key={id} id={id} where={{ zone: 'hand' }} count={count} />
      ))}
      {stacked(gambits).map(([id, count]) => (
        <TableCard key={id} id={id} where={{ zone: 'gambits' }} count={count} />
      ))}
      {!hand && handSize > 0 && <p className="muted">This hand is hidden.</p>}
      <HandCover />
    </section>
  );
}

function RealmsTable(props: BoardProps<Realms>): ReactNode {
  const { view, prompt, seat = 0, seatExtra } = props;
  const send = useAutopilot(props);
  const controls: Controls = {
    options: prompt?.options ?? [],
    obstacles: prompt?.obstacles ?? [],
    choose: ({ key }) => send(key),
  };
  // Starting on the trade row would let a second Enter buy a card.
  useArrowKeys(prompt, '.realms-dock *');
  const near = at(view.players, seat);
  // Play passes to the left, so the next player comes first.
  const others = [...view.players.slice(seat + 1), ...view.players.slice(0, seat)];
  const seatOf = (player: PlayerView): ReactNode => (
    <Seat key={player.seat} view={view} player={player} near={near} extra={seatExtra?.(player.seat)} />
  );
  return (
    <ControlsContext value={controls}>
      <div className={`realms-board ${others.length > 1 ? 'many' : ''}`} data-prompt={prompt?.kind}>
        <div className={`realms-seats ${others.length > 2 ? 'crowded' : ''}`}>{others.map(seatOf)}</div>
        <LatestEvent log={props.log} />
        <TradeRow view={view} />
        <Stage view={view} near={near} log={props.log} />
        <div className="realms-dock">
          <TurnBar {...props} me={near} send={send} />
          <div className="realms-own">
            {seatOf(near)}
            <Hand player={near} />
          </div>
        </div>
      </div>
    </ControlsContext>
  );
}

export const board: Board<Realms> = { Table: RealmsTable, Card: LargeCard, Rules: HowToPlay, totals };
