import type { ReactNode } from 'react';
import { at } from '../../../core/at.ts';
import type { Seat } from '../../../core/rules.ts';
import { capitalized } from '../../../core/text.ts';
import { faceOf, tokenCards } from '../../../unlimited/catalogue.ts';
import { leadersIn, type Position, type UnitEntry } from '../../../unlimited/positions/position.ts';
import type { MenuItem } from '../../kit/menu.tsx';
import { Toggle } from '../../kit/toggle.tsx';
import { CardRow, useAttachments } from './card-row.tsx';
import { AddButton, Counter } from './controls.tsx';
import { type Edit, type Mutable, PLAYERS, rivalsIn } from './edits.ts';

const TOKEN_UPGRADES = tokenCards.filter(({ type }) => type === 'upgrade');

interface UnitRowProps {
  position: Position;
  seat: Seat;
  index: number;
  edit: Edit<Position>;
}

export function UnitRow({ position, seat, index, edit }: UnitRowProps): ReactNode {
  const side = at(position.players, seat);
  const unit = at(side.units, index);
  const rivals = rivalsIn(position, seat);
  const { card, arena, owner, power, hp, damage, exhausted } = unit;
  const unitsOf = (copy: Mutable<Position>, of: Seat): Mutable<UnitEntry>[] => at(copy.players, of).units;
  const editUnit: Edit<UnitEntry> = (change) => edit((copy) => change(at(unitsOf(copy, seat), index)));
  const attachments = useAttachments(unit, seat, rivals, editUnit);
  const attach = (id: string) => (): void =>
    editUnit(({ upgrades }) => upgrades.push({ card: id, owner: seat, controller: seat }));
  const otherArena = arena === 'ground' ? 'space' : 'ground';
  const pilots = leadersIn(side)
    .filter(({ deployed }) => !deployed)
    .map((leader) => faceOf(leader.card).facts)
    .filter(({ upgradePower, upgradeHp }) => upgradePower + upgradeHp > 0);
  const menu: MenuItem[] = [
    ...attachments.menu,
    ...pilots.map(({ id, title }) => ({ label: `Add ${title} as a pilot`, onSelect: attach(id) })),
    ...rivals.map((rival) => ({
      label: `Give control to ${PLAYERS[rival]}`,
      onSelect: () => edit((copy) => unitsOf(copy, rival).push(...unitsOf(copy, seat).splice(index, 1))),
    })),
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
        value={exhausted}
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
