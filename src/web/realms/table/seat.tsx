/** One player's status: authority, pools, piles and bases, and what the viewer can do to them. */
import './seat.css';
import { type CSSProperties, type ReactNode, useContext, useState } from 'react';
import { plainText, possessive } from '../../../core/text.ts';
import { CHALLENGES } from '../../../realms/extras.ts';
import type { PlayerView, RealmsView } from '../../../realms/view/shapes.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { ReaderContext } from '../../kit/rich-text.tsx';
import { HeldCards } from '../../table/held-cards.tsx';
import { WhyNot } from '../../table/why-not.tsx';
import { cardOf } from '../card-face.tsx';
import { Amount } from '../symbols.tsx';
import { Authority } from './authority.tsx';
import { ControlsContext, copyKey, useObstacles, useOptions } from './controls.ts';
import { Piles, pilesOf } from './piles.tsx';
import { attackWords } from './shortcuts.ts';
import { RivalCard } from './table-card.tsx';
import { Tiles } from './tiles.tsx';

interface SeatProps {
  view: RealmsView;
  player: PlayerView;
  /** The player at the bottom of the screen. */
  near: PlayerView;
  extra: ReactNode;
}

function statusOf({ view, player, near }: SeatProps): string[] {
  if (player.out) return ['Defeated'];
  const inTeams = view.format === 'hydra' || view.format === 'emperor' || view.boss !== undefined;
  const hunting = view.format === 'hunter' || view.format === 'first-blood';
  return [
    player.role,
    inTeams && player !== near && (player.team === near.team ? 'Teammate' : !player.role && 'Opponent'),
    (hunting || near.role === 'Admiral') && near.prey.includes(player.seat) && 'Prey',
    hunting && player.prey.includes(near.seat) && 'Hunter',
    player !== near && player.commander && cardOf(player.commander).name.split(' ').at(-1),
    player.completed && `Missions\u00a0${player.completed.length}/3`,
    player.owes > 0 && `Discards\u00a0${player.owes}`,
  ].filter((tag) => typeof tag === 'string');
}

const sharesAuthority = ({ format, boss }: RealmsView): boolean =>
  format === 'hydra' ||
  Object.entries(CHALLENGES).some(([id, { sharedAuthority }]) => id === boss?.card && sharedAuthority);

function Unattackable({ seat }: { seat: number }): ReactNode {
  const { names } = useContext(ReaderContext);
  const obstacles = useObstacles({ seat });
  const [open, setOpen] = useState(false);
  if (obstacles.length === 0) return null;
  const word = obstacles[0]?.rule === 'outposts' ? 'Guarded' : 'Out of reach';
  return (
    <>
      <button
        type="button"
        className="button unattackable"
        aria-label={`${word}: why ${names[seat]} cannot be attacked`}
        onClick={() => setOpen(true)}
      >
        {word}
      </button>
      {open && (
        <Dialog title={`${names[seat]} cannot be attacked`} onClose={() => setOpen(false)}>
          <WhyNot game="realms" reasons={obstacles} />
        </Dialog>
      )}
    </>
  );
}

function Moves({ player, armed }: { player: PlayerView; armed: boolean }): ReactNode {
  const { options, send } = useOptions({ seat: player.seat });
  const reader = useContext(ReaderContext);
  const moves = options.flatMap((option) => {
    const { kind, damage = 0 } = option;
    const words = { attack: attackWords(damage, player), split: 'Split', pass: 'Pass a card' }[kind as string];
    return words ? [{ option, words }] : [];
  });
  return (
    <div className="realms-moves">
      {moves.map(({ option, words }) => (
        <button
          key={option.key}
          type="button"
          className={`button ${option.kind}`}
          aria-label={`${words}: ${reader.names[player.seat]}`}
          title={plainText(option.label, reader)}
          data-answer={option.key}
          onClick={() => send(option.key)}
        >
          {words}
        </button>
      ))}
      {armed && <Unattackable seat={player.seat} />}
    </div>
  );
}

export function Seat(props: SeatProps): ReactNode {
  const { view, player, near, extra } = props;
  const { seat, acting, out } = player;
  const reader = useContext(ReaderContext);
  const obstacles = useObstacles({ seat });
  const name = reader.names[seat] ?? '';
  const isNear = player === near;
  const lasting = [...player.inPlay.entries()]
    .filter(([, entry]) => !['ship', 'scenario'].includes(cardOf(entry.card).type))
    .sort(([, a], [, b]) => Number(cardOf(b.card).type === 'outpost') - Number(cardOf(a.card).type === 'outpost'));
  const side = isNear ? 'near' : player.team === near.team ? 'friend' : 'foe';
  const sharers = sharesAuthority(view) ? view.players.filter(({ team }) => team === player.team) : [player];
  const showsAuthority = isNear || (sharers[0] === player && !sharers.includes(near));
  const heading = (open: () => void): ReactNode => (
    <div className="realms-who">
      <button type="button" className="realms-status" title="Look into the piles" onClick={open}>
        {showsAuthority && <Authority key={seat} player={player} seats={sharers.map((each) => each.seat)} />}
        <span className="realms-names">
          <b>{name}</b>
          <small>{statusOf(props).join(' · ')}</small>
        </span>
      </button>
      {extra}
    </div>
  );
  return (
    <section
      className={`realms-seat ${side} ${acting ? 'acting' : ''} ${out ? 'out' : ''}`}
      aria-label={`Seat ${seat + 1}: ${name}`}
      data-seat={seat}
      style={{ '--bases': lasting.length } as CSSProperties}
    >
      <Piles title={plainText(`${possessive(seat)} cards`, reader)} piles={pilesOf(player)} opener={heading}>
        <WhyNot game="realms" reasons={obstacles} />
      </Piles>
      {isNear ? (
        <Pools player={player} own />
      ) : (
        <>
          {lasting.length > 0 ? (
            <Tiles className="realms-bases">
              {lasting.map(([index, entry]) => (
                <RivalCard key={copyKey(player, index)} entry={entry} seat={seat} index={index} />
              ))}
            </Tiles>
          ) : (
            <HeldCards count={player.handSize} />
          )}
          <Moves player={player} armed={near.combat > 0 && showsAuthority} />
        </>
      )}
    </section>
  );
}

export function Pools({ player: { trade, combat }, own }: { player: PlayerView; own?: boolean }): ReactNode {
  const canAttack = useContext(ControlsContext).options.some(({ kind }) => kind.startsWith('attack'));
  return (
    <span className="realms-pools">
      <span className={trade > 0 ? '' : 'empty'}>
        <Amount of="trade">{trade}</Amount>
      </span>
      <span className={combat > 0 ? '' : 'empty'} data-drag={own && canAttack ? 'attack' : undefined}>
        <Amount of="combat">{combat}</Amount>
      </span>
    </span>
  );
}
