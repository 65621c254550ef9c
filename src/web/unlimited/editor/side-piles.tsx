import { type ReactNode, useContext } from 'react';
import { at } from '../../../core/at.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Position, SidePosition } from '../../../unlimited/positions/position.ts';
import { STAND_IN } from '../../../unlimited/positions/position-seen.ts';
import { Toggle } from '../../kit/toggle.tsx';
import { PickContext } from './card-picker.tsx';
import { AddButton, Chip, Counter } from './controls.tsx';
import { type Edit, PLAYERS } from './edits.ts';
import { setEliminated } from './seating-edits.ts';

function Zone({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="editor-zone">
      <legend className="eyebrow">{title}</legend>
      <div className="editor-line">{children}</div>
    </fieldset>
  );
}

interface PileProps {
  side: SidePosition;
  seat: Seat;
  edit: Edit<SidePosition>;
}

function Pile({ pile, side, seat, edit }: PileProps & { pile: 'hand' | 'discard' }): ReactNode {
  const pick = useContext(PickContext);
  const title = pile === 'hand' ? 'Hand' : 'Discard pile';
  const take = (card: string): void => edit((copy) => copy[pile].push(card));
  return (
    <Zone title={title}>
      {[...side[pile].entries()].map(([index, card]) => (
        <Chip key={index} id={card} onRemove={() => edit((copy) => copy[pile].splice(index, 1))} />
      ))}
      <AddButton
        what="Card"
        onClick={() => pick({ title: `${PLAYERS[seat]}’s ${title.toLowerCase()}`, kind: 'pile', take })}
      />
    </Zone>
  );
}

/** The stand-ins at its bottom are only counted. */
function Deck({ side: { deck }, seat, edit }: PileProps): ReactNode {
  const pick = useContext(PickContext);
  const top = deck.slice(0, deck.findLastIndex((card) => card !== STAND_IN) + 1);
  const take = (card: string): void => edit((copy) => copy.deck.unshift(card));
  const setRest = (count: number): void =>
    edit((copy) => Object.assign(copy, { deck: [...top, ...new Array<string>(count).fill(STAND_IN)] }));
  return (
    <Zone title="Deck, top first">
      <AddButton
        what="Card on top"
        onClick={() => pick({ title: `The top of ${PLAYERS[seat]}’s deck`, kind: 'pile', take })}
      />
      {[...top.entries()].map(([index, card]) => (
        <Chip key={index} id={card} onRemove={() => edit((copy) => copy.deck.splice(index, 1))} />
      ))}
      <Counter label="Other cards" value={deck.length - top.length} onChange={setRest} />
    </Zone>
  );
}

/** Which resources are ready does not matter, and only a card with Smuggle or Plot needs to be named. */
function Resources({ side: { resources, force, credits }, seat, edit }: PileProps): ReactNode {
  const pick = useContext(PickContext);
  const { ready, cards } = resources;
  const named = cards.filter(({ card }) => card !== STAND_IN);
  const spent = cards.length - ready;
  const set = (newReady: number, newSpent: number, kept = named): void => {
    const length = Math.max(0, newReady + newSpent - kept.length);
    const standIns = Array.from({ length }, () => ({ card: STAND_IN, owner: seat }));
    edit((copy) => Object.assign(copy.resources, { ready: newReady, cards: [...kept, ...standIns] }));
  };
  const take = (card: string): void => set(ready, spent, [...named, { card, owner: seat }]);
  return (
    <Zone title="Resources">
      <Counter label="Ready" value={ready} onChange={(count) => set(count, spent)} />
      <Counter label="Exhausted" value={spent} onChange={(count) => set(ready, count)} />
      <Counter
        label="Credits"
        value={credits}
        onChange={(credits) => edit((copy) => Object.assign(copy, { credits }))}
      />
      <Toggle
        label="Has the Force"
        value={force}
        onChange={(force) => edit((copy) => Object.assign(copy, { force }))}
      />
      <div className="editor-line">
        {[...named.entries()].map(([index, { card }]) => (
          <Chip key={index} id={card} onRemove={() => set(ready, spent, named.toSpliced(index, 1))} />
        ))}
        <AddButton
          what="Named resource"
          onClick={() => pick({ title: `One of ${PLAYERS[seat]}’s resources`, kind: 'pile', take })}
        />
      </div>
    </Zone>
  );
}

interface SidePilesProps {
  position: Position;
  seat: Seat;
  edit: Edit<Position>;
}

/** A player's hand, resources, deck and discard pile. */
export function SidePiles({ position, seat, edit }: SidePilesProps): ReactNode {
  const editSide: Edit<SidePosition> = (change) => edit((copy) => change(at(copy.players, seat)));
  const piles = { side: at(position.players, seat), seat, edit: editSide };
  const { eliminated = false } = piles.side;
  return (
    <section className="editor-piles" aria-label={`${PLAYERS[seat]}’s piles`}>
      <h2>{PLAYERS[seat]}</h2>
      {position.players.length > 2 && (
        <div className="editor-line">
          <Toggle
            label="Eliminated"
            value={eliminated}
            onChange={(on) => edit((copy) => setEliminated(copy, seat, on))}
          />
        </div>
      )}
      {!eliminated && (
        <>
          <Pile pile="hand" {...piles} />
          <Resources {...piles} />
          <Deck {...piles} />
          <Pile pile="discard" {...piles} />
        </>
      )}
    </section>
  );
}
