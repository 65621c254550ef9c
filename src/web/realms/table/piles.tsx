/** Looking into piles. A deck is shown as an unordered list. */
import { type ReactNode, useState } from 'react';
import { counted, listed } from '../../../core/text.ts';
import type { PlayerView, RealmsView } from '../../../realms/view/shapes.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { cardOf } from '../card-face.tsx';
import { stacked } from './controls.ts';
import { TableCard } from './table-card.tsx';
import { TileSize } from './tiles.tsx';

export interface Pile {
  readonly name: string;
  readonly size: number;
  readonly cards: readonly string[];
  readonly note?: string;
  /** It has a button only among the open piles. */
  readonly tucked?: boolean;
}

const SMALL_TILE = { width: 98, height: 112 };
const LARGE_TILE = { width: 148, height: 204 };

const UNORDERED = 'Sorted by cost: the true order is hidden.';

export function pilesOf(player: PlayerView): Pile[] {
  const { hand, handSize, deckSize, unseen, onTop, discard, gambits, gambitCount } = player;
  const top =
    onTop.length > 0
      ? ` On top of the deck: ${listed(
          onTop.map((id) => cardOf(id).name),
          'then',
        )}.`
      : '';
  const note = hand ? `${UNORDERED}${top}` : `The hand is hidden, so these are the hand and the deck together.${top}`;
  const { commander, completed = [], reserved = [] } = player;
  const others = Object.entries({
    Commander: commander ? [commander] : [],
    Completed: completed,
    'Set aside': reserved,
  });
  const faceDown = {
    name: 'Gambits',
    size: gambitCount,
    cards: gambits ?? [],
    ...(!gambits && { note: 'Face down.' }),
  };
  return [
    hand ? { name: 'Hand', size: handSize, cards: hand } : { name: 'Hand', size: handSize, cards: unseen, note },
    { name: 'Deck', size: deckSize, cards: unseen, note },
    { name: 'Discard', size: discard.length, cards: discard },
    ...(gambitCount > 0 ? [faceDown] : []),
    ...others.flatMap(([name, cards]) => (cards.length > 0 ? { name, size: cards.length, cards, tucked: true } : [])),
  ];
}

export const sharedPiles = ({ tradeDeck, scrapHeap }: RealmsView): Pile[] => [
  { name: 'Trade deck', size: tradeDeck.length, cards: tradeDeck, note: UNORDERED },
  { name: 'Scrap heap', size: scrapHeap.length, cards: scrapHeap },
];

function PileButtons({
  piles,
  open,
  onOpen,
}: {
  piles: Pile[];
  open?: Pile;
  onOpen: (name: string) => void;
}): ReactNode {
  return piles.map((pile) => (
    <button
      key={pile.name}
      type="button"
      className="pill"
      aria-pressed={open && pile === open}
      onClick={() => onOpen(pile.name)}
    >
      {pile.name} <b>{pile.size}</b>
    </button>
  ));
}

interface PilesProps {
  title: string;
  piles: Pile[];
  /** A further way in, for where there is no room for a button a pile. */
  opener?: (open: () => void) => ReactNode;
  /** The opener is the only way in. */
  bare?: boolean;
  /** Goes above the piles. */
  children?: ReactNode;
}

export function Piles({ title, piles, opener, bare, children }: PilesProps): ReactNode {
  const [name, setName] = useState<string>();
  const open = piles.find((pile) => pile.name === name);
  const dearestFirst = open?.cards.toSorted((a, b) => cardOf(b).cost - cardOf(a).cost || a.localeCompare(b)) ?? [];
  return (
    <>
      {opener?.(() => setName((piles.find((pile) => pile.name === 'Discard') ?? piles[0])?.name))}
      {!bare && (
        <div className="realms-piles">
          <PileButtons piles={piles.filter(({ tucked }) => !tucked)} onOpen={setName} />
        </div>
      )}
      {open && (
        <Dialog title={title} wide className="realms-pile-dialog" onClose={() => setName(undefined)}>
          {children}
          <div className="row">
            <PileButtons piles={piles} open={open} onOpen={setName} />
          </div>
          <p className="muted">{open.note ?? `${counted(open.size, 'card')}.`}</p>
          <div className="realms-cards">
            <TileSize value={innerWidth < 600 ? SMALL_TILE : LARGE_TILE}>
              {stacked(dearestFirst).map(([id, count]) => (
                <TableCard key={id} id={id} count={count} />
              ))}
            </TileSize>
          </div>
        </Dialog>
      )}
    </>
  );
}
