/** Opening a sealed pool: pack by pack, or all at once. */
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { at } from '../../../../core/at.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { rarestFirst, rarityIn } from '../../../../unlimited/limited/boosters.ts';
import { type Pool, SEALED_PACKS, unpacked } from '../../../../unlimited/limited/pool.ts';
import { PeekProvider } from '../../../kit/peek.tsx';
import { LargeCard } from '../../card/large-card.tsx';
import { CardTile } from '../card-tile.tsx';
import { CardWords } from '../card-words.tsx';
import { Booster } from './booster.tsx';

/** Values of `opened` past the last pack: the best of them all is on show, and then the opening is over. */
const BEST_OF_ALL = SEALED_PACKS + 1;
export const ALL_OPENED = SEALED_PACKS + 2;

const TEAR_MS = 380;
const FLIP_MS = 45;
/** The rare cards turn over last, and each in its own moment. */
const HIT_MS = 220;

interface PackOpeningProps {
  pool: Pool;
  /** How many packs are open. The last of them is on show. */
  opened: number;
  onOpened: (opened: number) => void;
}

const isRare = (set: Pool['set'], id: string): boolean =>
  !['common', 'uncommon'].includes(rarityIn(set, factsOf(id)) ?? '');

function Revealed({
  pool: { set },
  cards,
  onRead,
}: {
  pool: Pool;
  cards: readonly string[];
  onRead: (id: string) => void;
}): ReactNode {
  const isHit = (id: string): boolean => isRare(set, id);
  const plain = cards.filter((id) => !isHit(id)).length;
  const pace = cards.length - plain > 4 ? HIT_MS / 3 : HIT_MS;
  const before = (place: number): number =>
    cards.slice(0, place).filter((id) => isHit(id) === isHit(at(cards, place))).length;
  return (
    <div className="pool-cards">
      {[...cards.entries()].map(([place, id]) => (
        <CardTile
          key={place}
          id={id}
          set={set}
          className={`flipping ${isHit(id) ? 'hit' : ''}`}
          style={
            {
              '--delay': `${isHit(id) ? plain * FLIP_MS + before(place) * pace : before(place) * FLIP_MS}ms`,
            } as CSSProperties
          }
          onClick={() => onRead(id)}
        />
      ))}
    </div>
  );
}

function Sealed({ pool, number, onOpen }: { pool: Pool; number: number; onOpen: () => void }): ReactNode {
  const [isTorn, setTorn] = useState(false);
  const open = useEffectEvent(onOpen);
  useEffect(() => {
    const timer = isTorn ? setTimeout(() => open(), TEAR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isTorn]);
  return (
    <button
      type="button"
      className={`sealed-pack ${isTorn ? 'torn' : ''}`}
      aria-label={`Open pack ${number + 1}`}
      onClick={() => setTorn(true)}
    >
      <Booster set={pool.set} number={number} />
      <span className="muted">Tap to tear it open</span>
    </button>
  );
}

export function PackOpening({ pool, opened, onOpened }: PackOpeningProps): ReactNode {
  const { packs, promos } = unpacked(pool);
  const [read, setRead] = useState<string>();
  /** The next pack is in hand, and not yet torn. */
  const [isHolding, setHolding] = useState(opened === 0);
  const show = (next: number, holding = false): void => {
    setRead(undefined);
    setHolding(holding);
    onOpened(next);
    scrollTo(0, 0);
  };
  const pack = packs[opened - 1];
  const rares = packs.flatMap(({ cards }) => cards).filter((id) => isRare(pool.set, id));
  const cards = pack
    ? [pack.leader, ...rarestFirst(pool.set, pack.cards), pack.base]
    : [...promos, ...packs.map(({ leader }) => leader), ...rarestFirst(pool.set, rares)];
  const isLast = opened >= SEALED_PACKS;
  // The promotional leaders are in no pack, so they are shown with the best of the pool.
  const afterLast = opened === SEALED_PACKS && promos.length > 0 ? BEST_OF_ALL : ALL_OPENED;
  let title = `Pack ${opened + Number(isHolding)} of ${SEALED_PACKS}`;
  if (opened === BEST_OF_ALL) title = 'Your leaders and rares';
  return (
    <PeekProvider card={LargeCard}>
      <h2>{title}</h2>
      {isHolding ? (
        <Sealed key={opened} pool={pool} number={opened} onOpen={() => show(opened + 1)} />
      ) : (
        <Revealed key={opened} pool={pool} cards={cards} onRead={setRead} />
      )}
      <div className="action-bar opening-bar" data-once>
        {read && <CardWords id={read} />}
        {!isLast && (
          <button type="button" className="button" onClick={() => show(BEST_OF_ALL)}>
            {opened === 0 ? 'Open all six' : 'Open the rest'}
          </button>
        )}
        {!isHolding && (
          <button
            type="button"
            className="button primary"
            onClick={() => (isLast ? show(afterLast) : show(opened, true))}
          >
            {!isLast ? 'Next pack' : afterLast === ALL_OPENED ? 'Build your deck' : 'See the promo leaders'}
          </button>
        )}
      </div>
    </PeekProvider>
  );
}
