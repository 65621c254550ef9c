import { type ReactNode, useContext } from 'react';
import type { Seat } from '../../../core/rules.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { fullName } from '../../../unlimited/facts.ts';
import type { Holder } from '../../../unlimited/positions/position.ts';
import { Menu, type MenuItem } from '../../kit/menu.tsx';
import { usePeek } from '../../kit/peek.tsx';
import { tintOf } from '../card/art.ts';
import { CardArt } from '../card/card-art.tsx';
import { PickContext } from './card-picker.tsx';
import { Chip } from './controls.tsx';
import { type Edit, PLAYERS } from './edits.ts';

interface CardRowProps {
  id: string;
  /** A line under its name. */
  state: string;
  /** A button beside its name. */
  tool: ReactNode;
  menu?: readonly MenuItem[];
  children: ReactNode;
}

/** A card in play, above its controls. */
export function CardRow({ id, state, tool, menu, children }: CardRowProps): ReactNode {
  const { facts } = faceOf(id);
  return (
    <fieldset className={`card-row ${tintOf(facts)}`} aria-label={fullName(facts)}>
      <div className="card-row-head">
        <p {...usePeek(id)}>
          <span className="art">
            <CardArt id={id} />
          </span>
          <b>{fullName(facts)}</b>
          <small className="muted">{state}</small>
        </p>
        {menu && (
          <Menu items={menu}>
            <button type="button" className="row-button" aria-label="More">
              •••
            </button>
          </Menu>
        )}
        {tool}
      </div>
      <div className="editor-line">{children}</div>
    </fieldset>
  );
}

interface Attaching {
  /** Opens the picker for an upgrade. */
  upgrade(): void;
  readonly menu: readonly MenuItem[];
  readonly chips: ReactNode;
}

/** The upgrades and captives of a unit or a base that `seat` controls. */
export function useAttachments(holder: Holder, seat: Seat, rivals: readonly Seat[], edit: Edit<Holder>): Attaching {
  const pick = useContext(PickContext);
  const { title } = faceOf(holder.card).facts;
  const upgradeBy = (owner: Seat) => (): void =>
    pick({
      title: `Upgrade ${title}`,
      kind: 'upgrade',
      take: (card) => edit(({ upgrades }) => upgrades.push({ card, owner, controller: owner })),
    });
  const captureFrom = (owner: Seat) => (): void =>
    pick({
      title: `Captured by ${title}`,
      kind: 'captive',
      take: (card) => edit(({ captured }) => captured.push({ card, owner })),
    });
  return {
    upgrade: upgradeBy(seat),
    menu: rivals.flatMap((rival) => [
      { label: `Add an upgrade of ${PLAYERS[rival]}’s`, onSelect: upgradeBy(rival) },
      {
        label: `Add a captured unit${rivals.length > 1 ? ` of ${PLAYERS[rival]}’s` : ''}`,
        onSelect: captureFrom(rival),
      },
    ]),
    chips: (['upgrades', 'captured'] as const).flatMap((list) =>
      [...holder[list].entries()].map(([index, { card, owner }]) => (
        <Chip
          key={`${list} ${index}`}
          id={card}
          note={list === 'captured' ? 'captured' : owner === seat ? undefined : `${PLAYERS[owner]}’s`}
          onRemove={() => edit((copy) => copy[list].splice(index, 1))}
        />
      )),
    ),
  };
}
