import { HeldCounters } from './counters.tsx';
import './player-bar.css';
import { type ReactNode, useContext, useState } from 'react';
import { at } from '../../../core/at.ts';
import type { Seat } from '../../../core/rules.ts';
import { capitalized, counted, possessive } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { CardView, PileView, View } from '../../../unlimited/view/shapes.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Icon } from '../../kit/icon.tsx';
import { usePeek } from '../../kit/peek.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import { HeldCards } from '../../table/held-cards.tsx';
import { WhyNot } from '../../table/why-not.tsx';
import { artOf } from '../card/art.ts';
import { CardFace } from '../card/card-face.tsx';
import { grouped } from './card-details.tsx';
import { ChoosingContext } from './choosing.ts';

type PileName = 'hand' | 'deck' | 'discard' | 'resources';

function PileCard({ card }: { card: CardView }): ReactNode {
  const { whyNot } = useContext(ChoosingContext);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: focus shows it large
    <li tabIndex={0} {...usePeek(card.id)}>
      <CardFace id={card.id} />
      <WhyNot game="unlimited" reasons={whyNot(card.ref)} />
    </li>
  );
}

function PileCards({ name, pile }: { name: PileName; pile: PileView }): ReactNode {
  const unknown = pile.count - pile.cards.length;
  const cards = name === 'discard' ? pile.cards.toReversed() : pile.cards;
  return (
    <>
      <ul className="card-grid">
        {cards.map((card) => (
          <PileCard key={card.ref} card={card} />
        ))}
      </ul>
      {pile.count === 0 && <p className="muted">It is empty.</p>}
      {unknown > 0 && <p className="muted">{counted(unknown, 'card')} that you cannot see.</p>}
    </>
  );
}

function Marker({ card, count }: { card: CardView; count: number }): ReactNode {
  const { facts } = faceOf(card.id);
  return (
    <span className={`pile marker ${card.id}`} {...usePeek(card.id)}>
      <Icon name={artOf(facts)} />
      {card.id === 'credit' && count}{' '}
      <span className="pile-word">{card.id === 'credit' && count > 1 ? `${facts.title}s` : facts.title}</span>
    </span>
  );
}

const PILE_ICONS = { hand: 'gi:poker-hand', deck: 'gi:stack', discard: 'gi:card-discard' } as const;

export interface PlayerBarProps {
  view: View;
  seat: Seat;
  name: string;
  place: 'near' | 'far';
  deciding: boolean;
  extra: ReactNode;
}

export function PlayerBar({ view, seat, name, place, extra }: PlayerBarProps): ReactNode {
  const [open, setOpen] = useState<PileName | 'effects'>();
  const side = at(view.sides, seat);
  const { ready, count } = side.resources;
  const piles = place === 'far' ? (['hand', 'deck', 'discard'] as const) : (['deck', 'discard'] as const);
  return (
    <div className={`player-bar ${place}`}>
      <div className="player-who">
        <h2>{name}</h2>
        <HeldCounters view={view} seat={seat} />
        <button
          type="button"
          className="resources"
          aria-label={`${ready}/${count} resources ready`}
          title="Resources ready"
          onClick={() => setOpen('resources')}
        >
          <span>
            <b>{ready}</b>/{count}
          </span>
          <span className="pips">
            {Array.from({ length: count }, (_, pip) => pip).map((pip) => (
              <i key={pip} className={pip < ready ? 'ready' : ''} />
            ))}
          </span>
        </button>
      </div>
      {place === 'far' && <HeldCards count={side.hand.count} />}
      <div className="piles">
        {extra}
        {grouped(side.markers).map((group) => (
          <Marker key={group.card.id} {...group} />
        ))}
        {side.notes.length > 0 && (
          <button type="button" className="pile effects" onClick={() => setOpen('effects')}>
            <Icon name="gi:sparkles" /> <span className="pile-word">Effects</span> {side.notes.length}
          </button>
        )}
        {piles.map((pile) => (
          <button key={pile} type="button" className="pile" onClick={() => setOpen(pile)}>
            <Icon name={pile !== 'discard' && side[pile].cards.length > 0 ? 'gi:semi-closed-eye' : PILE_ICONS[pile]} />
            <span className="pile-word">{capitalized(pile)}</span> {side[pile].count}
          </button>
        ))}
      </div>
      {open && (
        <Dialog wide title={<RichText text={`${possessive(seat)} ${open}`} />} onClose={() => setOpen(undefined)}>
          {open === 'effects' ? (
            [...new Set(side.notes)].map((note) => (
              <p key={note}>
                <RichText text={note} />
              </p>
            ))
          ) : (
            <PileCards name={open} pile={side[open]} />
          )}
        </Dialog>
      )}
    </div>
  );
}
