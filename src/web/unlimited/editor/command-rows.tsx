/** A side's leader and base. */
import { type ReactNode, useContext } from 'react';
import { at } from '../../../core/at.ts';
import type { Seat } from '../../../core/rules.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { LeaderEntry, Position, SidePosition } from '../../../unlimited/positions/position.ts';
import { Toggle } from '../../kit/toggle.tsx';
import { PickContext } from './card-picker.tsx';
import { CardRow, useAttachments } from './card-row.tsx';
import { Counter } from './controls.tsx';
import { type Edit, type Mutable, newUnit, PLAYERS, recallLeader } from './edits.ts';

function ChangeButton({
  seat,
  kind,
  take,
}: {
  seat: Seat;
  kind: 'leader' | 'base';
  take: (id: string) => void;
}): ReactNode {
  const pick = useContext(PickContext);
  const onClick = (): void => pick({ title: `${PLAYERS[seat]}’s ${kind}`, kind, take });
  return (
    <button type="button" className="add-button" aria-label={`Change the ${kind}`} onClick={onClick}>
      Change
    </button>
  );
}

export function LeaderRow({
  leader,
  which,
  seat,
  edit,
}: {
  leader: LeaderEntry;
  which: 'leader' | 'secondLeader';
  seat: Seat;
  edit: Edit<Position>;
}): ReactNode {
  const { aspects, hp } = faceOf(leader.card).facts;
  const setIn = (copy: Mutable<Position>, fields: Partial<LeaderEntry>): void => {
    at(copy.players, seat)[which] = { ...leader, ...fields };
  };
  const set = (fields: Partial<LeaderEntry>): void => edit((copy) => setIn(copy, fields));
  const change = (card: string): void =>
    edit((copy) => {
      recallLeader(copy, seat, leader);
      setIn(copy, { card, exhausted: false, epicUsed: false, flipped: false });
    });
  const deploy = (deployed: boolean): void =>
    edit((copy) => {
      setIn(copy, { epicUsed: deployed });
      if (deployed) at(copy.players, seat).units.push(newUnit(leader.card, seat));
      else recallLeader(copy, seat, leader);
    });
  return (
    <CardRow
      id={leader.card}
      state={['Leader', ...aspects].join(' · ')}
      tool={<ChangeButton seat={seat} kind="leader" take={change} />}
    >
      {hp > 0 ? (
        <Toggle label="Deployed" value={leader.deployed} onChange={deploy} />
      ) : (
        <Toggle label="Flipped" value={leader.flipped} onChange={(flipped) => set({ flipped })} />
      )}
      {!leader.deployed && (
        <Toggle label="Exhausted" value={leader.exhausted} onChange={(exhausted) => set({ exhausted })} />
      )}
      {hp > 0 && <Toggle label="Epic used" value={leader.epicUsed} onChange={(epicUsed) => set({ epicUsed })} />}
    </CardRow>
  );
}

type Base = SidePosition['base'];

export function BaseRow({
  base,
  seat,
  rivals,
  edit,
}: {
  base: Base;
  seat: Seat;
  rivals: readonly Seat[];
  edit: Edit<Base>;
}): ReactNode {
  const { facts, hasEpicAction } = faceOf(base.card);
  const attachments = useAttachments(base, seat, rivals, edit);
  const set = (fields: Partial<Base>): void => edit((copy) => Object.assign(copy, fields));
  return (
    <CardRow
      id={base.card}
      state={['Base', ...facts.aspects, `${facts.hp} HP`].join(' · ')}
      menu={[{ label: 'Add an upgrade', onSelect: attachments.upgrade }, ...attachments.menu]}
      tool={<ChangeButton seat={seat} kind="base" take={(card) => set({ card, epicUsed: false })} />}
    >
      <Counter label="Damage" value={base.damage} onChange={(damage) => set({ damage })} />
      {hasEpicAction && <Toggle label="Epic used" value={base.epicUsed} onChange={(epicUsed) => set({ epicUsed })} />}
      {attachments.chips}
    </CardRow>
  );
}
