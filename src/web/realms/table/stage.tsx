/** The middle of the table: the cards in play, or the cards on offer from a pile that is not in sight. */
import { type CSSProperties, type ReactNode, useContext } from 'react';
import { at } from '../../../core/at.ts';
import type { LogLine } from '../../../core/text.ts';
import type { PlayerView, RealmsOption, RealmsView } from '../../../realms/view/shapes.ts';
import { ReaderContext } from '../../kit/rich-text.tsx';
import type { Size } from '../../kit/use-size.ts';
import { brief } from '../brief.ts';
import { cardOf } from '../card-face.tsx';
import { BossRecap } from './boss-moves.tsx';
import { ControlsContext, copyKey, useOptions } from './controls.ts';
import { sinceLastTurn } from './happenings.ts';
import { Piles } from './piles.tsx';
import { Recap } from './recap.tsx';
import { Pools } from './seat.tsx';
import { InPlayCard, TableCard } from './table-card.tsx';
import { TileSize, Tiles } from './tiles.tsx';
import { capacityOf } from './tiling.ts';

interface Stack {
  readonly key: string;
  readonly index: number;
  readonly isShip: boolean;
  count: number;
}

/** Bases come first. Alike ships with nothing to tell them apart lie in one stack. */
function laidOut(player: PlayerView, withBases: boolean): Stack[] {
  const stacks = new Map<string, Stack>();
  player.inPlay.forEach((entry, index) => {
    const isShip = cardOf(entry.card).type === 'ship';
    if (!isShip && !withBases) return;
    const key = isShip && entry.factions.length === 0 ? entry.card : copyKey(player, index);
    const stack = stacks.get(key) ?? { index, count: 0, key, isShip };
    stack.count++;
    stacks.set(key, stack);
  });
  return [...stacks.values()].sort((a, b) => Number(a.isShip) - Number(b.isShip));
}

const hasShips = ({ inPlay }: PlayerView): boolean => inPlay.some(({ card }) => cardOf(card).type === 'ship');

/** The cards that have nothing left to do, where there is no room for them. */
function Spent({ cards }: { cards: readonly string[] }): ReactNode {
  const size = useContext(TileSize);
  const opener = (open: () => void): ReactNode => (
    <button type="button" className="realms-card realms-gap" style={size} onClick={open}>
      {cards.length} more in play
    </button>
  );
  return <Piles title="Also in play" piles={[{ name: 'In play', size: cards.length, cards }]} opener={opener} bare />;
}

function Fleet({ player, near }: { player: PlayerView; near: PlayerView }): ReactNode {
  const { names, you } = useContext(ReaderContext);
  const { seat, inPlay, notes } = player;
  const { options } = useOptions({ zone: 'play', seat });
  const isNear = player === near;
  const stacks = laidOut(player, isNear);
  const title = seat === you ? 'Your cards in play' : `${names[seat]} in play`;
  const idle = stacks.filter(({ index }) => !options.some((option) => option.index === index));
  const within = (box: Size): ReactNode[] => {
    const excess = stacks.length - capacityOf(box);
    const folded =
      excess > 0 && idle.length > 1 ? idle.toSorted((a, b) => +b.isShip - +a.isShip).slice(0, excess + 1) : [];
    const cards = stacks
      .filter((stack) => !folded.includes(stack))
      .map(({ key, index, count }) => (
        <InPlayCard key={key} entry={at(inPlay, index)} seat={seat} index={index} count={count} />
      ));
    const spent = folded.flatMap(({ index, count }) => new Array<string>(count).fill(at(inPlay, index).card));
    return spent.length > 0 ? [...cards, <Spent key="spent" cards={spent} />] : cards;
  };
  return (
    <section
      className={`realms-fleet ${isNear ? 'near' : ''} ${player.acting && (isNear || !near.acting) ? 'leading' : ''}`}
      aria-label={title}
      data-fleet={seat}
      style={{ '--busy-rows': Math.min(3, Math.ceil((stacks.length - idle.length) / 4)) } as CSSProperties}
    >
      <header>
        <h2 className="eyebrow">{title}</h2>
        {!near.acting && !isNear && <Pools player={player} />}
        {notes.length > 0 && <span className="realms-note">{notes.map(brief).join(' · ')}</span>}
      </header>
      <Tiles>{within}</Tiles>
    </section>
  );
}

/** The zones whose cards are not on the table. */
const OUT_OF_SIGHT: Readonly<Record<string, string>> = {
  discard: 'Your discard pile',
  played: 'Ships played this turn',
  deck: 'The top of your deck',
  'scrap-heap': 'The scrap heap',
  'rival-discard': 'Discarded by your opponents',
  offered: 'On offer',
};

function Offer({ options, view }: { options: readonly RealmsOption[]; view: RealmsView }): ReactNode {
  const { names } = useContext(ReaderContext);
  const title = OUT_OF_SIGHT[options[0]?.zone ?? ''];
  const isMixed = options.some(({ seat }) => seat !== options[0]?.seat);
  return (
    <section className="realms-fleet leading" aria-label={title} style={{ '--busy-rows': 2 } as CSSProperties}>
      <header>
        <h2 className="eyebrow">{title}</h2>
      </header>
      <Tiles>
        {options
          .toSorted((a, b) => cardOf(a.card ?? '').cost - cardOf(b.card ?? '').cost)
          .map(({ key, card = '', zone, seat = 0 }) => {
            const pile = zone?.endsWith('discard') ? at(view.players, seat).discard : [card];
            const count = pile.filter((id) => id === card).length;
            return (
              <TableCard key={key} id={card} where={{ key }} count={count} tag={isMixed ? names[seat] : undefined} />
            );
          })}
      </Tiles>
    </section>
  );
}

export function Stage({ view, near, log }: { view: RealmsView; near: PlayerView; log: readonly LogLine[] }): ReactNode {
  const offered = useContext(ControlsContext).options.filter(({ zone }) => zone && zone in OUT_OF_SIGHT);
  if (offered.length > 0) {
    return (
      <div className="realms-stage offering">
        <Offer options={offered} view={view} />
      </div>
    );
  }
  const others = view.players.filter((player) => player !== near && hasShips(player));
  const { boss } = view;
  const isStarting = near.acting && !hasShips(near);
  const news = isStarting && !boss ? sinceLastTurn(log, near.seat) : [];
  const bossMoved = boss?.lastTurn.length && (isStarting || view.players.every(({ out }) => out));
  const showsNear = near.inPlay.length > 0 || (news.length === 0 && !bossMoved && (near.acting || others.length === 0));
  return (
    <div className={`realms-stage ${near.acting ? 'acting' : ''}`}>
      {showsNear && <Fleet player={near} near={near} />}
      {news.length > 0 && <Recap happenings={news} />}
      {bossMoved ? <BossRecap key={view.round} boss={boss} /> : null}
      {others.map((player) => (
        <Fleet key={player.seat} player={player} near={near} />
      ))}
    </div>
  );
}
