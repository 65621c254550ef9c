/** The builder's left side: the leaders, bases or cards to choose from. */

import { type KeyboardEvent, memo, type ReactNode, useCallback, useMemo, useState } from 'react';
import { isPlayable } from '../../../../unlimited/catalogue.ts';
import { countOf, type DeckList, type Pile, withCopies } from '../../../../unlimited/decks/deck-list.ts';
import { FORMATS, type FormatId } from '../../../../unlimited/decks/formats.ts';
import { leaderClash } from '../../../../unlimited/decks/legality.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { priceOf } from '../../../../unlimited/decks/statistics.ts';
import { CardSearch } from '../../../cards/card-search.tsx';
import type { Hindrance } from '../../../cards/hidden-cards.ts';
import { facetOf, type Listing } from '../../../cards/pool.ts';
import { usePeek } from '../../../kit/peek.tsx';
import { Toggle } from '../../../kit/toggle.tsx';
import { pool } from '../../card-pool.tsx';
import { ListedFace } from '../listed-face.tsx';
import { Stepper } from './stepper.tsx';

/** What a click on a card chooses it as. */
export type Slot = 'leader' | 'base' | Pile;

interface CardShelfProps {
  list: DeckList;
  format: FormatId;
  slot: Slot;
  /** Which leader is being chosen, from 0. */
  leaderPlace: number;
  onChange: (list: DeckList) => void;
}

const SOME_UNPLAYABLE = pool.cards.some(({ id }) => !isPlayable(id));
const SHELVED = { leader: 'under Leader', base: 'under Base', cards: 'under Deck' };
const Face = memo(ListedFace);
const STEP_KEYS: Readonly<Record<string, number>> = { '+': 1, '=': 1, '-': -1, Delete: -1, Backspace: -1 };

function Tile({
  card,
  list,
  slot,
  onStep,
}: {
  card: Listing;
  list: DeckList;
  slot: Slot;
  onStep: (change: number) => void;
}): ReactNode {
  const { id, name } = card;
  const peek = usePeek(id);
  const pile = slot === 'main' || slot === 'sideboard' ? slot : undefined;
  const elsewhere = countOf(pile === 'main' ? list.sideboard : list.main, id);
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (pile && STEP_KEYS[key] && !ctrlKey && !metaKey) onStep(STEP_KEYS[key]);
  };
  const held = pile ? countOf(list[pile], id) > 0 : list.base === id || list.leaders.includes(id);
  return (
    <>
      <button
        type="button"
        className={`card-button ${held ? 'held' : ''}`}
        {...peek}
        onClick={() => onStep(1)}
        onKeyDown={onKeyDown}
      >
        <Face id={id} price={priceOf(factsOf(id), list)} />
      </button>
      {pile && (
        <Stepper name={name} count={countOf(list[pile], id)} onStep={onStep}>
          {countOf(list[pile], id)}
          {elsewhere > 0 && (
            <small className="muted">
              {' '}
              + {elsewhere} in {pile === 'main' ? 'side' : 'deck'}
            </small>
          )}
        </Stepper>
      )}
    </>
  );
}

export function CardShelf({ list, format, slot, leaderPlace, onChange }: CardShelfProps): ReactNode {
  const [legalOnly, setLegalOnly] = useState(true);
  const [noPenalty, setNoPenalty] = useState(true);
  const [playableOnly, setPlayableOnly] = useState(false);
  const shelf = slot === 'leader' || slot === 'base' ? slot : 'cards';
  const { leaders, base } = list;
  const partner = FORMATS[format].leaders === 2 ? leaders[1 - leaderPlace] : undefined;
  const hindrance = useCallback(
    ({ id, tags }: Listing): Hindrance | undefined => {
      const facts = factsOf(id);
      const home = facts.type === 'leader' || facts.type === 'base' ? facts.type : 'cards';
      if (home !== shelf) return { why: SHELVED[home], final: true };
      if (id === partner) return { why: 'already your other leader', final: true };
      const causes = [
        legalOnly && partner && shelf === 'leader' && leaderClash([partner, id]) && 'Heroism with Villainy',
        legalOnly && !tags.Format?.includes(format) && `not legal in ${FORMATS[format].name}`,
        noPenalty && priceOf(facts, { leaders, base }) !== facts.cost && 'aspect penalty',
        playableOnly && !isPlayable(id) && 'not playable here',
      ].filter(Boolean);
      return causes.length > 0 ? { why: causes.join(', ') } : undefined;
    },
    [shelf, format, legalOnly, noPenalty, playableOnly, leaders, base, partner],
  );
  const facets = useMemo(() => {
    const hidden =
      shelf === 'cards' ? ['Format'] : ['Format', 'Type', 'Arena', ...(shelf === 'base' ? ['Cost', 'Keyword'] : [])];
    const types = facetOf('Type', pool.cards).options.filter(({ value }) => value !== 'Leader' && value !== 'Base');
    return pool.facets
      .filter(({ name }) => !hidden.includes(name))
      .map((facet) => (facet.name === 'Type' ? { ...facet, options: types } : facet));
  }, [shelf]);

  const step = (id: string, change: number): void => {
    if (slot === 'leader') onChange({ ...list, leaders: partner ? [partner].toSpliced(leaderPlace, 0, id) : [id] });
    else if (slot === 'base') onChange({ ...list, base: id });
    else onChange(withCopies(list, slot, id, change));
  };
  return (
    <CardSearch
      key={shelf}
      compact
      cards={pool.cards}
      hindrance={hindrance}
      facets={facets}
      order={shelf === 'cards' ? 'cost' : 'name'}
      tile={(card) => <Tile card={card} list={list} slot={slot} onStep={(change) => step(card.id, change)} />}
      onEnter={({ id }, { shiftKey }) => step(id, shiftKey ? -1 : 1)}
      keysHelp={`/ search · ↑↓ choose · Enter ${shelf === 'cards' ? 'adds · Shift+Enter removes' : 'takes it'}`}
    >
      {format !== 'open' && (
        <Toggle label={`Legal in ${FORMATS[format].name}`} value={legalOnly} onChange={setLegalOnly} />
      )}
      {shelf === 'cards' && leaders.length > 0 && base && (
        <Toggle label="No aspect penalty" value={noPenalty} onChange={setNoPenalty} />
      )}
      {SOME_UNPLAYABLE && <Toggle label="Playable here" value={playableOnly} onChange={setPlayableOnly} />}
    </CardSearch>
  );
}
