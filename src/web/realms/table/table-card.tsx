/** Cards as they lie on the table: lit when the prompt offers them, and large on hover or a long press. */
import './table-card.css';
import { type ReactNode, useContext } from 'react';
import { plainText } from '../../../core/text.ts';
import type { Card } from '../../../realms/card.ts';
import type { InPlayView, RealmsOption } from '../../../realms/view/shapes.ts';
import { ReaderContext } from '../../kit/rich-text.tsx';
import { cardOf } from '../card-face.tsx';
import { AbilityButtons } from './ability-buttons.tsx';
import { useCardSheet } from './card-sheet.tsx';
import { ControlsContext, useObstacles, useOptions } from './controls.ts';
import { TileFace } from './tile-face.tsx';
import { TileSize } from './tiles.tsx';

interface PickableProps {
  id: string;
  option: RealmsOption | undefined;
  /** Where it lies, if a reason could be given for it there. */
  where?: Partial<RealmsOption> | undefined;
  /** The name by which a motion finds it. */
  place?: string | undefined;
  children: ReactNode;
}

/** Always a button, so that the keyboard can reach it to see it large, and keeps its place when it is lit. */
function Pickable({ id, option, where = {}, place, children }: PickableProps): ReactNode {
  const { send } = useContext(ControlsContext);
  const reader = useContext(ReaderContext);
  const obstacles = useObstacles(where);
  const { peek, open, sheet } = useCardSheet(id, obstacles);
  const glow = !option ? '' : option.kind === 'pick' || option.kind === 'attack-base' ? 'aimed' : 'lit';
  return (
    <>
      <button
        type="button"
        className={`realms-card ${glow}`}
        style={useContext(TileSize)}
        aria-label={option && plainText(option.label, reader)}
        aria-description={obstacles.map(({ text }) => plainText(text, reader)).join(' ') || undefined}
        data-answer={option?.key}
        data-place={place}
        data-drag={option?.kind === 'play' ? 'play' : undefined}
        onClick={option ? () => send(option.key) : open}
        {...peek}
      >
        {children}
      </button>
      {sheet}
    </>
  );
}

const Count = ({ count }: { count: number }): ReactNode => count > 1 && <b className="realms-count">×{count}</b>;

interface TableCardProps {
  id: string;
  /** Which options mean this card. Without it, none does. */
  where?: Partial<RealmsOption>;
  count?: number;
  /** What it would cost the viewer, if it is on sale. */
  price?: number | undefined;
  /** A few words on its place, such as "Set aside". */
  tag?: string | undefined;
}

export function TableCard({ id, where, count = 1, price, tag }: TableCardProps): ReactNode {
  const { options } = useOptions({ card: id, ...where });
  const isOnSale = where?.zone === 'row' || where?.zone === 'explorers' || where?.zone === 'reserved';
  const card = cardOf(id);
  const cost = price ?? card.cost;
  const tags = [tag, cost < card.cost && (cost === 0 ? 'Free' : `${card.cost - cost} off`)].filter(Boolean);
  return (
    <Pickable id={id} option={where && options[0]} where={where} place={isOnSale ? `sale ${id}` : undefined}>
      <TileFace card={{ ...card, cost }} priced={where?.zone !== 'hand'} />
      {tags.length > 0 && <b className={`realms-tag ${cost < card.cost ? 'bargain' : ''}`}>{tags.join(' · ')}</b>}
      <Count count={count} />
    </Pickable>
  );
}

interface InPlayProps {
  entry: InPlayView;
  seat: number;
  index: number;
  count?: number;
}

const asItStands = ({ card, defense = cardOf(card).defense }: InPlayView): Card => ({ ...cardOf(card), defense });

/** Each ability that can be used is a button of its own. With none, the card is one. */
export function InPlayCard({ entry, seat, index, count = 1 }: InPlayProps): ReactNode {
  const where = { zone: 'play', seat, index } as const;
  const { options } = useOptions(where);
  const size = useContext(TileSize);
  const shown = cardOf(entry.copying ?? entry.card);
  const { peek } = useCardSheet(shown.id, useObstacles(where));
  const place = `play ${seat} ${entry.card}`;
  const face = (
    <>
      <TileFace
        card={asItStands(entry)}
        copying={entry.copying ? shown : undefined}
        factions={entry.factions}
        stateOf={({ ability }) => (ability === undefined ? undefined : entry.abilities[ability])}
        buttonsFor={(line, form) => {
          const option = options.find(({ ability }) => ability && ability.index === line.ability);
          return option && <AbilityButtons card={shown} line={line} option={option} say={form.say} />;
        }}
      />
      <Count count={count} />
    </>
  );
  if (options[0]?.kind === 'use') {
    return (
      <div className="realms-card" style={size} data-place={place} {...peek}>
        {face}
      </div>
    );
  }
  return (
    <Pickable id={shown.id} option={options[0]} where={where} place={place}>
      {face}
    </Pickable>
  );
}

/** Another player's base, hero or gambit. What it has used this turn is no concern of the viewer's. */
export function RivalCard({ entry, seat, index }: InPlayProps): ReactNode {
  const where = { zone: 'play', seat, index } as const;
  const { options } = useOptions(where);
  return (
    <Pickable id={entry.card} option={options[0]} where={where} place={`play ${seat} ${entry.card}`}>
      <TileFace card={asItStands(entry)} />
    </Pickable>
  );
}

/** The place of a card that is not there. */
export function Gap({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className="realms-card realms-gap" style={useContext(TileSize)}>
      {children}
    </div>
  );
}
