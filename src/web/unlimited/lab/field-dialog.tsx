/** The decks that the player expects to meet, each with a weight. */
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { at } from '../../../core/at.ts';
import { problemsOf } from '../../../unlimited/decks/legality.ts';
import { tournamentLists } from '../../../unlimited/field/tournament-lists.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { DeckSummary } from '../decks/deck-summary.tsx';
import { addDeck } from '../decks/library/store.ts';
import { type Bench, choose, evenly } from './bench.ts';
import { type Candidate, TOURNAMENT, useShelves } from './shelves.ts';

const MOST_WEIGHT = 1000;
const LATEST = at(tournamentLists, tournamentLists.length - 1).month;

const PRESETS = {
  'All the lists': () => tournamentLists,
  [`Those of ${LATEST}`]: () => tournamentLists.filter(({ month }) => month === LATEST),
  'Those legal today': () => tournamentLists.filter(({ list }) => problemsOf(list, 'premier').length === 0),
  None: () => [],
};

function CopyButton({ list, bench }: Pick<Candidate, 'list'> & { bench: Bench }): ReactNode {
  const [copy, setCopy] = useState<string>();
  const makeCopy = (): void => {
    // Until one is chosen the lab asks about the library's first deck, which the copy might become.
    if (bench.own) choose({ deck: bench.own.id });
    setCopy(addDeck(list, 'premier'));
  };
  return copy ? (
    <Link href={`/decks/edit/${copy}`} className="pill">
      Open my copy
    </Link>
  ) : (
    <button type="button" className="pill" data-once onClick={makeCopy}>
      Copy to my decks
    </button>
  );
}

function Member({ deck, bench }: { deck: Candidate; bench: Bench }): ReactNode {
  const { id, name, list } = deck;
  const weight = bench.weights[id] ?? 0;
  const total = bench.field.reduce((sum, member) => sum + member.weight, 0);
  const finish = tournamentLists.find((each) => each.id === id)?.finish;
  const setWeight = (written: number): void =>
    choose({ weights: { ...bench.weights, [id]: Math.max(0, Math.min(written || 0, MOST_WEIGHT)) } });
  return (
    <li className="deck-tile lab-member" data-absent={weight === 0 || undefined}>
      <DeckSummary list={list} format="premier" {...(finish && { note: `Finished ${finish}` })} />
      <span className="row">
        <input
          type="number"
          aria-label={`Weight of ${name}`}
          min={0}
          max={MOST_WEIGHT}
          step="any"
          placeholder="0"
          value={weight || ''}
          onChange={({ target }) => setWeight(target.valueAsNumber)}
        />
        <span className="muted">
          {weight > 0 ? `${((100 * weight) / total).toFixed(1)}% of the field` : 'Left out'}
        </span>
        {finish && <CopyButton list={list} bench={bench} />}
      </span>
    </li>
  );
}

export function FieldDialog({ bench, onClose }: { bench: Bench; onClose: () => void }): ReactNode {
  const { mine } = useShelves();
  // Copies made here join the list next time, so that nothing moves under the pointer.
  const [decks] = useState(() => [...TOURNAMENT, ...mine.filter(({ playable }) => playable)]);
  const [before] = useState(bench.weights);
  return (
    <Dialog title="The field" wide onClose={onClose}>
      <p className="muted">
        Give each deck a weight, such as how many players you expect on it. Your own decks are at the end.
      </p>
      <div className="row">
        {Object.entries(PRESETS).map(([name, members]) => (
          <button key={name} type="button" className="pill" onClick={() => choose({ weights: evenly(members()) })}>
            {name}
          </button>
        ))}
        <button type="button" className="pill" onClick={() => choose({ weights: before })}>
          As it was
        </button>
      </div>
      <ul className="deck-grid lab-list">
        {decks.map((deck) => (
          <Member key={deck.id} deck={deck} bench={bench} />
        ))}
      </ul>
    </Dialog>
  );
}
