/** The middle of the table: the cards in play, or the cards on offer from a pile that is not in sight. */
import { type ReactNode, useContext } from 'react';
import type { LogLine } from '../../core/text.ts';
import type { PlayerView, RealmsView } from '../../realms/view/shapes.ts';
import { ReaderContext } from '../kit/rich-text.tsx';
import { cardOf } from './card-face.tsx';
import { ControlsContext } from './controls.ts';
import { Recap } from './news.tsx';
import { Pools } from './seat.tsx';
import { InPlayCard, TableCard } from './table-card.tsx';

/** Bases come first. Alike ships with nothing to tell them apart lie in one stack. */
function laidOut({ inPlay }: PlayerView, withBases: boolean): { index: number; count: number; key: string }[] {
  const stacks = new Map<string, { index: number; count: number; key: string; isShip: boolean }>();
  inPlay.forEach((entry, index) => {
    const isShip = cardOf(entry.card).type === 'ship';
    if (!isShip && !withBases) return;
    const earlier = inPlay.slice(0, index).filter(({ card }) => card === entry.card).length;
    const key = isShip && entry.factions.length === 0 ? entry.card : `${entry.card} ${earlier}`;
    const stack = stacks.get(key) ?? { index, count: 0, key, isShip };
    stack.count++;
    stacks.set(key, stack);
  });
  return [...stacks.values()].sort((a, b) => Number(a.isShip) - Number(b.isShip));
}

const FITS_ONE_LINE = 7;

const hasShips = ({ inPlay }: PlayerView): boolean => inPlay.some(({ card }) => cardOf(card).type === 'ship');

function Fleet({ player, near, alone }: { player: PlayerView; near: PlayerView; alone: boolean }): ReactNode {
  const { names, you } = useContext(ReaderContext);
  const { seat, inPlay, notes } = player;
  const isNear = player === near;
  const cards = laidOut(player, isNear);
  // In a shared turn, the player's own cards get the room.
  const room = near.acting && !isNear ? 2 : Math.min(Math.max(cards.length, near.acting ? 3 : 1.5), 5);
  const title = seat === you ? 'Your cards in play' : `${names[seat]} in play`;
  return (
    <section className="realms-fleet" aria-label={title} style={{ flexGrow: room }}>
      <header>
        <h2 className="eyebrow">{title}</h2>
        {!near.acting && !isNear && <Pools player={player} />}
        {[...notes.entries()].map(([place, note]) => (
          <span key={place} className="realms-note">
            {note}
          </span>
        ))}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must reach it */}
      <div className={`realms-cards ${cards.length > (alone ? FITS_ONE_LINE : room) ? 'packed' : ''}`} tabIndex={0}>
        {cards.map(({ key, index, count }) => {
          const entry = inPlay[index];
          return entry && <InPlayCard key={key} entry={entry} seat={seat} index={index} count={count} />;
        })}
      </div>
    </section>
  );
}

export function Stage({ view, near, log }: { view: RealmsView; near: PlayerView; log: readonly LogLine[] }): ReactNode {
  const offered = useContext(ControlsContext).options.filter(({ zone }) => zone === 'discard' || zone === 'played');
  if (offered[0]) {
    const title = offered[0].zone === 'discard' ? 'Your discard pile' : 'Ships played this turn';
    return (
      <div className="realms-stage offering">
        <section className="realms-fleet" aria-label={title}>
          <header>
            <h2 className="eyebrow">{title}</h2>
          </header>
          <div className={`realms-cards ${offered.length > FITS_ONE_LINE ? 'packed' : ''}`}>
            {offered
              .toSorted((a, b) => cardOf(a.card ?? '').cost - cardOf(b.card ?? '').cost)
              .map(({ key, card = '', zone }) => {
                const count = zone === 'discard' ? near.discard.filter((id) => id === card).length : 1;
                return <TableCard key={key} id={card} where={{ key }} count={count} />;
              })}
          </div>
        </section>
      </div>
    );
  }
  const others = view.players.filter((player) => player !== near && hasShips(player));
  const showsNear = near.acting || near.inPlay.length > 0 || others.length === 0;
  return (
    <div className={`realms-stage ${near.acting ? '' : 'watching'}`}>
      {showsNear && <Fleet player={near} near={near} alone={others.length === 0} />}
      {others.map((player) => (
        <Fleet key={player.seat} player={player} near={near} alone={!showsNear && others.length === 1} />
      ))}
      {near.acting && others.length === 0 && !hasShips(near) && <Recap log={log} seat={near.seat} />}
    </div>
  );
}
