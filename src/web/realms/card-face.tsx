import './card-face.css';
import type { CSSProperties, ReactNode } from 'react';
import { capitalized } from '../../core/text.ts';
import { type Card, type FactionName, factionNames, type Line } from '../../realms/card.ts';
import { cardWithId } from '../../realms/cards/catalogue.ts';
import { SCOUT } from '../../realms/cards/starters.ts';
import { SceneArt } from '../art/scene-art.tsx';
import { Icon } from '../kit/icon.tsx';
import { pictureFor } from './art.ts';
import { FACTIONS, UNALIGNED_COLOR } from './factions.ts';
import { Defense, SymbolText } from './symbols.tsx';

/** A record may name a card that this version does not have: it is drawn blank, under its id. */
export const cardOf = (id: string): Card => cardWithId(id) ?? { ...SCOUT, id, name: id, lines: [] };

export function tintOf(factions: readonly FactionName[]): CSSProperties {
  const [first = UNALIGNED_COLOR, second = first] = factions.map((faction) => FACTIONS[faction].color);
  return { '--tint': first, '--second-tint': second } as CSSProperties;
}

function leadOf({ kind, factions }: Line): string {
  if (kind === 'scrap') return 'Scrap this:';
  if (kind === 'splinter') return 'Splinter:';
  return factions.length > 0 ? `${factions.join(' or ')} ${kind.replace('-', ' ')}:` : '';
}

/** One line of text, led by the factions that unlock it or by the sign for scrapping. */
export function LineText({ line }: { line: Line }): ReactNode {
  const signs = line.kind === 'double-ally' ? [...line.factions, ...line.factions] : line.factions;
  return (
    <>
      {leadOf(line) && (
        <span className="realms-lead">
          {line.kind === 'scrap' && <Icon name="gi:trash-can" />}
          {line.kind === 'splinter' && <Icon name="gi:crystal-cluster" />}
          {[...signs.entries()].map(([place, faction]) => (
            <span key={place} style={{ color: FACTIONS[faction].color }}>
              <Icon name={FACTIONS[faction].icon} />
            </span>
          ))}
          <span className="realms-lead-words"> {leadOf(line)} </span>
        </span>
      )}
      <span>
        <SymbolText text={line.text} />
      </span>
    </>
  );
}

export const Cost = ({ card }: { card: Card }): ReactNode =>
  card.cost > 0 && (
    <b className="realms-cost">
      <span className="visually-hidden">Cost </span>
      {card.cost}
    </b>
  );

interface CardFaceProps {
  card: Card;
  /** Its factions now, if they may not be the printed ones. */
  factions?: readonly FactionName[];
  /** Stands in for its type, as in "Copy of Cutter". */
  note?: string | undefined;
  /** In pixels, if whoever draws it has made sure that its lines fit. */
  typeSize?: number;
  /** Stand in for the printed lines. */
  children?: ReactNode;
}

/** A card that fills the box it is put in. The picture gives way to the text. */
export function CardFace(props: CardFaceProps): ReactNode {
  const { card, factions = factionNames(card.factions), note, typeSize, children } = props;
  const length = card.lines.reduce((sum, { text }) => sum + text.length + 12, 0);
  return (
    <span
      className={`realms-face ${length > 125 && !typeSize ? 'wordy' : ''}`}
      style={{ ...tintOf(factions), fontSize: typeSize }}
    >
      <span className="realms-head">
        <Cost card={card} />
        <span className="realms-name">{card.name}</span>
        {card.isBase && <Defense card={card} />}
      </span>
      <span className="art">
        <SceneArt picture={pictureFor(card)} />
      </span>
      <span className={`realms-kind ${note ? 'noted' : `type-${card.type}`}`}>
        {note ?? (
          <>
            <b>
              {capitalized(card.type)}
              {card.token && ' token'}
            </b>
            {factions.length > 0 && <span> · {factions.join(', ')}</span>}
          </>
        )}
      </span>
      {children ??
        card.lines.map((line) => (
          <span key={line.kind + line.text} className="realms-line">
            <LineText line={line} />
          </span>
        ))}
    </span>
  );
}

const TYPE_NOTES: Partial<Record<Card['type'], string>> = {
  base: 'Stays in play until destroyed. Use each ability once a turn.',
  outpost: 'A base that must be destroyed before its owner or their other bases can be attacked.',
  hero: 'Goes straight into play when acquired, and waits there until scrapped.',
  event: 'Happens as it is dealt to the trade row.',
  gambit: 'Dealt at the start, and never part of a deck.',
  tech: 'Goes straight into play when acquired, and stays. Pay for its ability once a turn.',
  mission: 'Secret until you meet its goal and complete it: one a turn. Your third wins the game.',
  scenario: 'Holds for every player, all game.',
  boss: 'With its combat it defeats you if it can. Otherwise it destroys outposts, then bases, and hits you with the rest.',
};

/** Every symbol is spelt out. */
export function LargeCard({ id }: { id: string }): ReactNode {
  const card = cardOf(id);
  return (
    <span className="realms-large">
      <CardFace card={card} />
      {card.lines.some(({ kind }) => kind === 'splinter') && (
        <small>Splinter: discard three shards of this name from play to use it.</small>
      )}
      {TYPE_NOTES[card.type] && <small>{TYPE_NOTES[card.type]}</small>}
    </span>
  );
}
