/** Cards as they lie on the table: lit when the prompt offers them, and large on hover or a long press. */
import './table-card.css';
import { type ReactNode, useContext } from 'react';
import { plainText } from '../../core/text.ts';
import { factionNames, type Line } from '../../realms/card.ts';
import type { InPlayView, RealmsOption } from '../../realms/view/shapes.ts';
import { ReaderContext } from '../kit/rich-text.tsx';
import { CardFace, cardOf, LineText, tintOf } from './card-face.tsx';
import { useCardSheet } from './card-sheet.tsx';
import { ControlsContext, useObstacles, useOptions } from './controls.ts';
import { Defense } from './symbols.tsx';

interface PickableProps {
  id: string;
  option: RealmsOption | undefined;
  /** Where it lies, if a reason could be given for it there. */
  where?: Partial<RealmsOption> | undefined;
  className: string;
  children: ReactNode;
}

/** Always a button, so that the keyboard can reach it to see it large, and keeps its place when it is lit. */
function Pickable({ id, option, where = {}, className, children }: PickableProps): ReactNode {
  const { choose } = useContext(ControlsContext);
  const reader = useContext(ReaderContext);
  const obstacles = useObstacles(where);
  const { peek, open, sheet } = useCardSheet(id, obstacles);
  const glow = !option ? '' : option.kind === 'pick' || option.kind === 'attack-base' ? 'aimed' : 'lit';
  return (
    <>
      {' '}
      <button
        type="button"
        className={`${className} ${glow}`}
        aria-label={option && plainText(option.label, reader)}
        aria-description={obstacles.map(({ text }) => plainText(text, reader)).join(' ') || undefined}
        data-answer={option?.key}
        onClick={option ? () => choose(option) : open}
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
}

export function TableCard({ id, where, count = 1 }: TableCardProps): ReactNode {
  const { options } = useOptions({ card: id, ...where });
  return (
    <Pickable id={id} option={where && options[0]} where={where} className="realms-card">
      <CardFace card={cardOf(id)} />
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

function AbilityLine({ line, entry, seat, index }: InPlayProps & { line: Line }): ReactNode {
  const { options, choose } = useOptions({ kind: 'use', seat, index });
  const option = options.find(({ ability }) => ability?.index === line.ability);
  const status = line.ability === undefined ? line.kind : entry.abilities[line.ability];
  if (!option) {
    return (
      <span className={`realms-line ${status}`}>
        <LineText line={line} />
        {status === 'used' && <span className="visually-hidden"> (used)</span>}
      </span>
    );
  }
  return (
    <button
      type="button"
      className={`realms-line usable ${line.kind}`}
      aria-label={plainText(option.label)}
      data-answer={option.key}
      onClick={() => choose(option)}
    >
      <LineText line={line} />
    </button>
  );
}

/** Each of its abilities is a button of its own. */
export function InPlayCard(props: InPlayProps): ReactNode {
  const { entry, seat, index, count = 1 } = props;
  const [pick] = useOptions({ kind: 'pick', zone: 'play', seat, index }).options;
  const shown = cardOf(entry.copying ?? entry.card);
  const { peek } = useCardSheet(shown.id, useObstacles({ zone: 'play', seat, index }));
  const face = (
    <CardFace card={cardOf(entry.card)} factions={entry.factions} note={entry.copying && `Copy of ${shown.name}`}>
      {shown.lines.map((line) => (
        <AbilityLine key={line.kind + line.text} {...props} line={line} />
      ))}
    </CardFace>
  );
  if (pick) {
    return (
      <Pickable id={shown.id} option={pick} className="realms-card">
        {face}
      </Pickable>
    );
  }
  return (
    <div className="realms-card" {...peek}>
      {face}
      <Count count={count} />
    </div>
  );
}

/** Another player's base, hero or gambit, small enough for six seats. */
export function Chip({ entry, seat, index }: InPlayProps): ReactNode {
  const card = cardOf(entry.card);
  const { options } = useOptions({ zone: 'play', seat, index });
  return (
    <Pickable
      id={card.id}
      option={options[0]}
      where={{ zone: 'play', seat, index }}
      className={`realms-chip type-${card.type}`}
    >
      <span style={tintOf(factionNames(card.factions))}>
        {card.isBase && <Defense card={card} />}
        <span className="realms-chip-name">{card.name}</span>
        <small>{card.type}</small>
      </span>
    </Pickable>
  );
}
