/** The deck builder. Every change is saved to the library at once; a deck enters it with its first change. */

import { type ReactNode, useState } from 'react';
import { useParams } from 'wouter';
import { type DeckList, EMPTY_LIST, LONGEST_NAME, sizeOf } from '../../../../unlimited/decks/deck-list.ts';
import { FORMATS, type FormatId } from '../../../../unlimited/decks/formats.ts';
import { leastCards, problemsOf } from '../../../../unlimited/decks/legality.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import { Notice, Page } from '../../../kit/page.tsx';
import { PeekProvider, usePeek } from '../../../kit/peek.tsx';
import { Segments } from '../../../kit/segments.tsx';
import { Aspects } from '../../card/aspects.tsx';
import { ChooseCards } from '../../card/choose-cards.tsx';
import { pool } from '../../card-pool.tsx';
import { Emblem } from '../deck-summary.tsx';
import { FormatSelect } from '../format-select.tsx';
import { DECK_ID, type SavedDeck } from '../library/library-file.ts';
import { saveDeck, useLibrary } from '../library/store.ts';
import { verdictOn } from '../verdict.ts';
import { CardShelf, type Slot } from './card-shelf.tsx';
import { DeckCards } from './deck-cards.tsx';
import { DeckCharts } from './deck-charts.tsx';
import { DeckActions, Legality } from './deck-tools.tsx';
import { UnreadLines } from './unread-lines.tsx';
import { type Contents, useDeckHistory } from './use-deck-history.ts';

const SLOTS = [
  ['leader', 'Leader'],
  ['base', 'Base'],
  ['main', 'Deck'],
  ['sideboard', 'Sideboard'],
] as const;
const VIEWS = [
  ['list', 'List'],
  ['charts', 'Charts'],
] as const;

const nextSlot = ({ leaders, base }: DeckList, format: FormatId): Slot =>
  leaders.length < FORMATS[format].leaders ? 'leader' : base ? 'main' : 'base';

function Chosen({ id, part, onClick }: { id: string | undefined; part: string; onClick: () => void }): ReactNode {
  const peek = usePeek(id ?? '');
  return (
    <button type="button" className="chosen-card" title={`Change the ${part}`} {...(id ? peek : {})} onClick={onClick}>
      <Emblem id={id} />
      <span>
        <b>{id ? factsOf(id).title : `Choose a ${part}`}</b>
        {id && <Aspects aspects={factsOf(id).aspects} />}
      </span>
    </button>
  );
}

function Builder({ id }: { id: string }): ReactNode {
  const { decks, fault } = useLibrary();
  const deck: SavedDeck = decks.find((each) => each.id === id) ?? {
    id,
    format: 'premier',
    savedAt: 0,
    list: EMPTY_LIST,
    unread: [],
  };
  const { list, format, unread } = deck;
  const [slot, setSlot] = useState(nextSlot(list, format));
  // Which of two leaders the shelf is choosing. By default, the first that is missing.
  const [changing, setChanging] = useState<number>();
  const leaderPlaces = Math.max(FORMATS[format].leaders, list.leaders.length);
  const place = Math.min(changing ?? leaderPlaces, list.leaders.length, FORMATS[format].leaders - 1);
  const [view, setView] = useState<'list' | 'charts'>('list');
  // A phone has room for one side at a time.
  const [side, setSide] = useState<'shelf' | 'deck'>(list.main.length > 0 ? 'deck' : 'shelf');
  const breaches = problemsOf(list, format);
  const size = `${sizeOf(list.main)} / ${leastCards(list.base, format)}`;

  const { change, undo, redo } = useDeckHistory(deck);
  // The list is laid out afresh only when the pointer is elsewhere.
  const [layouts, setLayouts] = useState(0);
  const changeFromOutside = (changed: Partial<Contents>): void => {
    change(changed);
    setLayouts(layouts + 1);
  };
  const turnTo = (next: Slot, leader?: number): void => {
    setChanging(leader);
    setSlot(next);
    setSide('shelf');
    scrollTo(0, 0);
  };
  const take = (changed: DeckList): void => {
    changeFromOutside({ list: changed });
    if (slot === 'leader' || slot === 'base') turnTo(nextSlot(changed, format));
  };
  return (
    <div className={`builder showing-${side}`}>
      <h1 className="visually-hidden">Deck builder</h1>
      <div className="stack builder-shelf">
        <div className="row">
          <h2>
            {slot === 'leader' || slot === 'base'
              ? `Choose a ${slot === 'leader' && place > 0 ? 'second ' : ''}${slot}`
              : `Add to the ${slot === 'main' ? 'deck' : slot}`}
          </h2>
          <Segments label="What to choose" options={SLOTS} value={slot} onChange={setSlot} />
        </div>
        <CardShelf list={list} format={format} slot={slot} leaderPlace={place} onChange={take} />
      </div>
      <section className="panel stack builder-deck" aria-label="The deck">
        <div className="deck-naming">
          <input
            aria-label="Deck name"
            placeholder={titleOf(list)}
            maxLength={LONGEST_NAME}
            value={list.name}
            onChange={({ target }) => saveDeck({ ...deck, list: { ...list, name: target.value } })}
          />
          <FormatSelect format={format} onChange={(next) => change({ format: next })} />
        </div>
        <div className="chosen-cards">
          {[...new Array(leaderPlaces).keys()].map((each) => (
            <Chosen
              key={each}
              id={list.leaders[each]}
              part={each > 0 ? 'second leader' : 'leader'}
              onClick={() => turnTo('leader', each)}
            />
          ))}
          <Chosen id={list.base} part="base" onClick={() => turnTo('base')} />
        </div>
        <DeckActions list={list} unread={unread} />
        {fault && (
          <p role="alert" className="error">
            {fault}
          </p>
        )}
        <Legality {...verdictOn(list, format, unread)} />
        {unread.length > 0 && <UnreadLines deck={deck} onChange={changeFromOutside} />}
        <div className="row deck-views">
          <Segments label="View" options={VIEWS} value={view} onChange={setView} />
          <button type="button" className="pill" title="Ctrl+Z" disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button type="button" className="pill" title="Ctrl+Shift+Z" disabled={!redo} onClick={redo}>
            Redo
          </button>
          <b>
            {size}
            <span className="visually-hidden"> cards</span>
          </b>
        </div>
        {view === 'list' ? (
          <DeckCards key={layouts} list={list} breaches={breaches} onChange={(changed) => change({ list: changed })} />
        ) : (
          <DeckCharts list={list} />
        )}
      </section>
      <Segments
        label="Side"
        className="builder-sides"
        options={[
          ['shelf', 'Find cards'],
          ['deck', `My deck · ${size}`],
        ]}
        value={side}
        onChange={(next) => {
          setSide(next);
          setLayouts(layouts + 1);
          scrollTo(0, 0);
        }}
      />
    </div>
  );
}

export function BuilderPage(): ReactNode {
  const { id = '' } = useParams();
  if (!DECK_ID.test(id)) return <Notice title="No such deck">This is not the address of a deck.</Notice>;
  return (
    <Page>
      <PeekProvider card={pool.Large}>
        <Builder key={id} id={id} />
        <ChooseCards />
      </PeekProvider>
    </Page>
  );
}
