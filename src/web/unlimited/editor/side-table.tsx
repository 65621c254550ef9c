/** One player's cards in play, laid out as at the table. Picking one brings up its controls. */
import './side-table.css';
import { type ReactNode, useContext } from 'react';
import { at } from '../../../core/at.ts';
import type { Seat } from '../../../core/rules.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { type Arena, fullName } from '../../../unlimited/facts.ts';
import type { Holder, LeaderEntry, Position } from '../../../unlimited/positions/position.ts';
import { usePeek } from '../../kit/peek.tsx';
import { tintOf } from '../card/art.ts';
import { CardArt } from '../card/card-art.tsx';
import { PickContext } from './card-picker.tsx';
import { type Edit, newUnit, PLAYERS } from './edits.ts';

/** A card in play: a unit is named by its place among its player's. */
export interface Selection {
  readonly seat: Seat;
  readonly card: 'leader' | 'secondLeader' | 'base' | number;
}

interface TileProps extends Partial<Omit<Holder, 'card'>> {
  card: string;
  /** Its power and HP, or what else there is to say. */
  state: string;
  exhausted?: boolean;
  isSelected: boolean;
  onSelect: () => void;
}

function Tile({
  card,
  state,
  damage = 0,
  upgrades = [],
  captured = [],
  exhausted,
  isSelected,
  onSelect,
}: TileProps): ReactNode {
  const { facts } = faceOf(card);
  const attached = [...upgrades, ...captured].map((each) => faceOf(each.card).facts.title);
  return (
    <button
      type="button"
      className={`editor-tile ${tintOf(facts)}`}
      aria-label={`Edit ${fullName(facts)}`}
      aria-pressed={isSelected}
      data-exhausted={exhausted || undefined}
      {...usePeek(card)}
      onClick={onSelect}
    >
      <span className="art">
        <CardArt id={card} />
      </span>
      <b>{facts.title}</b>
      <span>{state}</span>
      {attached.length > 0 && <small>{attached.join(', ')}</small>}
      {damage > 0 && <i>{damage}</i>}
    </button>
  );
}

interface SideTableProps {
  position: Position;
  seat: Seat;
  edit: Edit<Position>;
  selection: Selection | undefined;
  select: (selection: Selection) => void;
}

export function SideTable({ position, seat, edit, selection, select }: SideTableProps): ReactNode {
  const pick = useContext(PickContext);
  const { units, leader, secondLeader, base, eliminated } = at(position.players, seat);
  const selecting = (card: Selection['card']): Pick<TileProps, 'isSelected' | 'onSelect'> => ({
    isSelected: selection?.seat === seat && selection.card === card,
    onSelect: () => select({ seat, card }),
  });
  const take = (card: string): void => {
    edit((copy) => at(copy.players, seat).units.push(newUnit(card, seat)));
    select({ seat, card: units.length });
  };
  const arena = (name: Arena): ReactNode => (
    <div className={`editor-arena ${name}`}>
      {[...units.entries()].map(
        ([index, unit]) =>
          unit.arena === name && (
            <Tile key={index} {...unit} state={`${unit.power}/${unit.hp}`} {...selecting(index)} />
          ),
      )}
      <button
        type="button"
        className="add-button"
        aria-label={`Add ${name} unit`}
        onClick={() => pick({ title: `A ${name} unit for ${PLAYERS[seat]}`, kind: name, take })}
      >
        + {name === 'space' ? 'Space' : 'Ground'} unit
      </button>
    </div>
  );
  const leaderTile = (entry: LeaderEntry, which: 'leader' | 'secondLeader'): ReactNode => (
    <Tile {...entry} state={entry.deployed ? 'Deployed' : 'Leader'} {...selecting(which)} />
  );
  if (eliminated) return <p className="editor-eliminated muted">{PLAYERS[seat]} is eliminated.</p>;
  return (
    <section className="editor-side" aria-label={`${PLAYERS[seat]}’s cards in play`}>
      {arena('space')}
      <div className={`editor-command ${secondLeader ? 'two-leaders' : ''}`}>
        <h2 className="eyebrow">{PLAYERS[seat]}</h2>
        <Tile {...base} state={`${faceOf(base.card).facts.hp - base.damage} HP`} {...selecting('base')} />
        {leaderTile(leader, 'leader')}
        {secondLeader && leaderTile(secondLeader, 'secondLeader')}
      </div>
      {arena('ground')}
    </section>
  );
}
