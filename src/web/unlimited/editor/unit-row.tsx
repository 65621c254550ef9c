import type { ReactNode } from 'react';
import { at } from '../../../core/at.ts';
import type { Seat } from '../../../core/rules.ts';
import { capitalized } from '../../../core/text.ts';
import { faceOf, playableCards } from '../../../unlimited/catalogue.ts';
import type { Position, UnitEntry } from '../../../unlimited/positions/position.ts';
import type { MenuItem } from '../../kit/menu.tsx';
import { CardRow, useAttachments } from './card-row.tsx';
import { AddButton, Counter, Toggle } from './controls.tsx';
import { type Edit, type Mutable, PLAYERS } from './edits.ts';

const TOKEN_UPGRADES = playableCards.filter(({ token, type }) => token && type === 'upgrade');

interface UnitRowProps {
  position: Position;
  seat: Seat;
  index: number;
  edit: Edit<Position>;
}

export function UnitRow({ position, seat, index, edit }: UnitRowProps): ReactNode {
  const { units, leader } = at(position.players, seat);
  const unit = at(units, index);
  const { card, arena, owner, power, hp, damage, exhausted } = unit;
  const unitsOf = (copy: Mutable<Position>, of: Seat): Mutable<UnitEntry>[] => at(copy.players, of).units;
  const editUnit: Edit<UnitEntry> = (change) => edit((copy) => change(at(unitsOf(copy, seat), index)));
  const attachments = useAttachments(unit, seat, editUnit);
  const attach = (id: string) => (): void =>
    editUnit(({ upgrades }) => upgrades.push({ card: id, owner: seat, controller: seat }));
  const otherArena = arena === 'ground' ? 'space' : 'ground';
  const leaderFacts = faceOf(leader.card).facts;
  const canPilot = !leader.deployed && leaderFacts.upgradePower + leaderFacts.upgradeHp > 0;
  const menu: MenuItem[] = [
    ...attachments.menu,
    ...(canPilot ? [{ label: `Add ${leaderFacts.title} as a pilot`, onSelect: attach(leader.card) }] : []),
    {
      label: `Give control to ${PLAYERS[1 - seat]}`,
      onSelect: () => edit((copy) => unitsOf(copy, 1 - seat).push(...unitsOf(copy, seat).splice(index, 1))),
    },
    {
      label: `Move to the ${otherArena} arena`,
      onSelect: () => editUnit((copy) => Object.assign(copy, { arena: otherArena })),
    },
  ];
  return (
    <CardRow
      id={card}
      state={`${capitalized(arena)} · ${power}/${hp}${owner === seat ? '' : ` · owned by ${PLAYERS[owner]}`}`}
      menu={menu}
      tool={
        <button
          type="button"
          className="row-button remove"
          aria-label="Remove this unit"
          onClick={() => edit((copy) => unitsOf(copy, seat).splice(index, 1))}
        >
          ×
        </button>
      }
    >
      <Counter
        label="Damage"
        value={damage}
        onChange={(damage) => editUnit((copy) => Object.assign(copy, { damage }))}
      />
      <Toggle
        label="Exhausted"
        on={exhausted}
        onChange={(exhausted) => editUnit((copy) => Object.assign(copy, { exhausted }))}
      />
      <div className="editor-line">
        {attachments.chips}
        <AddButton what="Upgrade" onClick={attachments.upgrade} />
        {TOKEN_UPGRADES.map(({ id, title }) => (
          <AddButton key={id} what={title} onClick={attach(id)} />
        ))}
      </div>
    </CardRow>
  );
}
