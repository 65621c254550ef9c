import './tile-face.css';
import { type CSSProperties, Fragment, type ReactNode, useContext } from 'react';
import { type Card, type FactionName, factionNames, type Line } from '../../../realms/card.ts';
import { SceneArt } from '../../art/scene-art.tsx';
import type { Size } from '../../kit/use-size.ts';
import { pictureFor } from '../art.ts';
import { brief } from '../brief.ts';
import { CardFace, Cost, LineText, tintOf } from '../card-face.tsx';
import { Defense } from '../symbols.tsx';
import { TileSize } from './tiles.tsx';

/** Widths of an average letter, in ems. */
const TITLE_LETTER = 0.42;
const TEXT_LETTER = 0.5;
const BRIEF_LINE_PX = 15;
const BADGE_PX = 19;

const TYPE_SIZES = [16, 15, 14, 13, 12, 11.5];

/** The largest type in which a framed card has room for its name, its kind, some picture and these lines. */
function typeFor({ width, height }: Size, texts: readonly string[]): number | undefined {
  const holds = (em: number): boolean => {
    const letters = (width / em - 1) / TEXT_LETTER;
    const rows = (text: string): number => Math.ceil((text.replaceAll(/\+\d+ \w+/g, '····').length + 4) / letters);
    return texts.reduce((ems, text) => ems + 1 + 1.15 * rows(text), 7.6) * em <= height;
  };
  return width >= 112 && height >= 146
    ? TYPE_SIZES.find((em) => em <= Math.max(12, width / 12) && holds(em))
    : undefined;
}

interface Form {
  /** If it has a frame and a line for each ability. Otherwise its words lie over its picture. */
  readonly typeSize: number | undefined;
  readonly say: (text: string) => string;
}

function formFor(size: Size, { lines }: Card): Form {
  const texts = lines.map(({ text }) => text);
  const typeSize = typeFor(size, texts);
  return typeSize ? { typeSize, say: (text) => text } : { typeSize: typeFor(size, texts.map(brief)), say: brief };
}

interface TileFaceProps {
  card: Card;
  /** The card whose lines it has, if it is a copy. */
  copying?: Card | undefined;
  factions?: readonly FactionName[];
  /** Its cost matters where it lies. */
  priced?: boolean;
  /** Such as `used`. */
  stateOf?: (line: Line) => string | undefined;
  /** The buttons that stand in for a line that can be used now. */
  buttonsFor?: (line: Line, form: Form) => ReactNode;
}

/** A card's face in the form that suits the size of its tile. */
export function TileFace(props: TileFaceProps): ReactNode {
  const { card, copying, factions = factionNames(card.factions), priced, stateOf, buttonsFor } = props;
  const size = useContext(TileSize);
  const shown = copying ?? card;
  const form = formFor(size, shown);
  const lines = shown.lines.map((line) => {
    const state = stateOf?.(line) ?? '';
    const key = line.kind + line.text;
    const words = form.say(line.text);
    const text = (
      <Fragment key={key}>
        <span className={`realms-line ${state} ${words.length < 12 ? 'short' : ''}`}>
          <LineText line={{ ...line, text: words }} />
          {state === 'used' && <span className="visually-hidden"> (used)</span>}
        </span>{' '}
      </Fragment>
    );
    return { key, text, buttons: buttonsFor?.(line, form) };
  });
  if (form.typeSize) {
    return (
      <CardFace card={card} factions={factions} note={copying && `Copy of ${copying.name}`} typeSize={form.typeSize}>
        {lines.map(({ key, text, buttons }) => (
          <Fragment key={key}>{buttons ?? text}</Fragment>
        ))}
      </CardFace>
    );
  }
  const badges = Number(card.isBase) + Number(Boolean(priced) && card.cost > 0);
  const onOneLine = (size.width - 8 - badges * BADGE_PX) / (card.name.length * TITLE_LETTER);
  const usable = lines.filter(({ buttons }) => buttons);
  const wraps = onOneLine < 10.5 && (usable.length === 0 || size.height >= 50);
  const nameSize = wraps ? 10.5 : Math.max(9, Math.min(onOneLine, size.height < 70 ? 13 : 15));
  const rows = Math.floor((size.height - (wraps ? 23 : 20)) / BRIEF_LINE_PX);
  const style = { ...tintOf(factions), '--rows': rows, '--name': `${nameSize}px` } as CSSProperties;
  return (
    <span
      className={`realms-brief type-${card.type} ${rows < 1 ? 'nameplate' : ''} ${size.width > size.height * 1.7 ? 'wide' : ''}`}
      style={style}
    >
      <SceneArt picture={pictureFor(card)} />
      <span className="realms-head">
        {priced && <Cost card={card} />}
        <span className={`realms-name ${wraps ? '' : 'unbroken'}`}>{card.name}</span>
        {card.isBase && <Defense card={card} />}
      </span>
      {usable.length > 0 ? (
        <span className={`realms-uses ${rows >= 2 * usable.length ? 'stacked' : ''}`}>
          {usable.map(({ key, buttons }) => (
            <Fragment key={key}>{buttons}</Fragment>
          ))}
        </span>
      ) : (
        <span className="realms-words">
          {card.type === 'outpost' && (rows > 1 || size.width > 130) && <b className="realms-outpost">Outpost</b>}{' '}
          {lines.map(({ text }) => text)}
        </span>
      )}
    </span>
  );
}
