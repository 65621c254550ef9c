/** Builds a deck from a pool. What is not in the deck is its sideboard. */
import '../../decks/decks.css';
import './pool-builder.css';
import { type ReactNode, useState } from 'react';
import { countOf, type DeckList, EMPTY_LIST, sizeOf, withCopies } from '../../../../unlimited/decks/deck-list.ts';
import { leastCards } from '../../../../unlimited/decks/legality.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { priceOf } from '../../../../unlimited/decks/statistics.ts';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import { type Settled, suggestDeck } from '../../../../unlimited/limited/build.ts';
import { deckCardsIn, type Pool, poolAsList, poolProblems, withRestOf } from '../../../../unlimited/limited/pool.ts';
import { Menu, type MenuItem } from '../../../kit/menu.tsx';
import { PeekProvider } from '../../../kit/peek.tsx';
import { Segments } from '../../../kit/segments.tsx';
import { LargeCard } from '../../card/large-card.tsx';
import { DeckCharts } from '../../decks/builder/deck-charts.tsx';
import { ExportDialog } from '../../decks/exchange/export-dialog.tsx';
import { addDeck } from '../../decks/library/store.ts';
import { ByCost } from '../by-cost.tsx';
import { ratings } from '../shipped-ratings.ts';
import { CommandChoice } from './command-choice.tsx';
import { PoolShelf } from './pool-shelf.tsx';

const TABS = [
  ['pool', 'Pool'],
  ['deck', 'Your deck'],
] as const;

/** The next thing to do, in a few words; nothing for a legal deck. */
function lackOf(list: DeckList, pool: Pool): string | undefined {
  const missing = leastCards(list.base, 'limited') - sizeOf(list.main);
  if (list.leaders.length === 0) return 'Choose a leader';
  if (!list.base) return 'Choose a base';
  if (missing > deckCardsIn(pool).length - sizeOf(list.main)) return 'The pool is too small';
  return missing > 0 ? `Add ${missing} more` : poolProblems(list, pool)[0];
}

function DeckSide({ list, onChange }: { list: DeckList; onChange: (list: DeckList) => void }): ReactNode {
  // A card that is taken out here keeps its place until the pointer leaves, so nothing moves under it.
  const [removed, setRemoved] = useState<readonly string[]>([]);
  const gone = removed.filter((id) => countOf(list.main, id) === 0).map((id) => ({ id, count: 0 }));
  const toggle = (id: string): void => {
    setRemoved([...new Set([...removed, id])]);
    onChange(withCopies(list, 'main', id, countOf(list.main, id) > 0 ? -1 : 1));
  };
  return (
    <aside
      className="panel stack"
      aria-label="Your deck"
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setRemoved([])}
    >
      <h2>{list.leaders.length > 0 ? titleOf({ ...list, name: '' }) : 'Your deck'}</h2>
      <p className="muted">Press a card to move it to the sideboard, which is the rest of your pool.</p>
      <ByCost
        entries={[...list.main, ...gone]}
        priceOf={(id) => priceOf(factsOf(id), list)}
        action={{ verb: 'Remove', run: toggle }}
      />
      <DeckCharts list={list} />
    </aside>
  );
}

interface PoolBuilderProps {
  pool: Pool;
  value: DeckList;
  onChange: (list: DeckList) => void;
  /** The button that goes on with the deck. `isLegal` says whether it may. */
  children: (isLegal: boolean) => ReactNode;
}

export function PoolBuilder({ pool, value: list, onChange, children }: PoolBuilderProps): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number][0]>('pool');
  const [exported, setExported] = useState<DeckList>();
  /** The deck before the last change of all of it, until it is changed by hand. */
  const [replaced, setReplaced] = useState<DeckList>();
  const [savedAs, setSavedAs] = useState<DeckList>();
  const [wholesale, setWholesale] = useState(0);
  const change = (next: DeckList, before?: DeckList): void => {
    setReplaced(before);
    onChange(withRestOf(pool, next));
  };
  const replace = (next: DeckList): void => {
    change(next, list.main.length > 0 && JSON.stringify(next) !== JSON.stringify(list) ? list : replaced);
    setWholesale(wholesale + 1);
  };
  const suggest = (settled?: Settled): void => {
    replace(suggestDeck(pool, ratings, settled));
    setTab('deck');
    scrollTo(0, 0);
  };
  const named = { ...list, name: `${titleOf({ ...list, name: '' })} (${pool.set})` };
  const [leader] = list.leaders;
  const menu: MenuItem[] = [
    { label: 'Suggest a deck', onSelect: () => suggest() },
    ...(leader ? [{ label: 'Suggest one for this leader', onSelect: () => suggest({ leader }) }] : []),
    ...(leader && list.base
      ? [{ label: 'Suggest one for this leader and base', onSelect: () => suggest({ leader, base: list.base }) }]
      : []),
    { label: 'Export the deck', onSelect: () => setExported(named) },
    { label: 'Export the pool', onSelect: () => setExported(poolAsList(pool)) },
    {
      label: 'Save to my decks',
      onSelect() {
        addDeck(named, 'limited');
        setSavedAs(list);
      },
    },
    { label: 'Start again', danger: true, onSelect: () => replace(EMPTY_LIST) },
  ];
  const lack = lackOf(list, pool);
  return (
    <PeekProvider card={LargeCard}>
      <Segments className="builder-tabs" label="Show" options={TABS} value={tab} onChange={setTab} />
      <div className={`with-aside pool-builder showing-${tab}`}>
        <div className="stack">
          <CommandChoice pool={pool} list={list} onChange={change} />
          <PoolShelf pool={pool} list={list} onChange={change} />
        </div>
        <DeckSide key={`${tab} ${wholesale}`} list={list} onChange={change} />
      </div>
      <div className="action-bar builder-bar">
        <p role="status">
          <b>
            {sizeOf(list.main)} / {leastCards(list.base, 'limited')}
          </b>{' '}
          <small className={lack ? 'muted' : 'legal'}>
            {savedAs === list ? 'Saved to your decks' : (lack ?? 'Legal')}
          </small>
        </p>
        {replaced && (
          <button type="button" className="button" onClick={() => change(replaced)}>
            Undo
          </button>
        )}
        {lack && !replaced && (
          <button type="button" className="button" onClick={() => suggest({ leader, base: list.base })}>
            Suggest a deck
          </button>
        )}
        <Menu items={menu}>
          <button type="button" className="button" aria-label="Deck menu">
            ⋯
          </button>
        </Menu>
        {children(lack === undefined)}
      </div>
      {exported && <ExportDialog list={exported} onClose={() => setExported(undefined)} />}
    </PeekProvider>
  );
}
