/** Choosing the leader and the base, each with how many cards of the pool it leaves without a penalty. */
import type { ReactNode } from 'react';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { factsOf, nameOf } from '../../../../unlimited/decks/lookup.ts';
import { type Command, unmatchedAspects } from '../../../../unlimited/decks/statistics.ts';
import { sheetsOf } from '../../../../unlimited/limited/boosters.ts';
import { basesFor, deckCardsIn, leadersIn, type Pool } from '../../../../unlimited/limited/pool.ts';
import { usePeek } from '../../../kit/peek.tsx';
import { tintOf } from '../../card/art.ts';
import { Aspects } from '../../card/aspects.tsx';
import { CardTile } from '../card-tile.tsx';
import { CardWords } from '../card-words.tsx';

interface BaseProps {
  id: string;
  note: string;
  pressed: boolean;
  onClick: () => void;
}

function BaseChoice({ id, note, pressed, onClick }: BaseProps): ReactNode {
  const facts = factsOf(id);
  return (
    <button
      type="button"
      className={`base-choice ${tintOf(facts)}`}
      data-answer={id}
      aria-pressed={pressed}
      {...usePeek(id)}
      onClick={onClick}
    >
      <Aspects aspects={facts.aspects} />
      <span>
        <b>{nameOf(id)}</b>
        <small className="muted">{note}</small>
      </span>
    </button>
  );
}

interface CommandChoiceProps {
  pool: Pool;
  list: DeckList;
  onChange: (list: DeckList) => void;
}

export function CommandChoice({ pool, list, onChange }: CommandChoiceProps): ReactNode {
  const cards = deckCardsIn(pool).map(factsOf);
  const fitting = (command: Command): number =>
    cards.filter((facts) => unmatchedAspects(facts, command).length === 0).length;
  const free = sheetsOf(pool.set).bases.common;
  const bases = basesFor(pool).sort((a, b) => Number(free.includes(a)) - Number(free.includes(b)));
  const [leader] = list.leaders;
  const widest = (id: string): number => Math.max(...bases.map((base) => fitting({ leaders: [id], base })));
  return (
    <>
      <section className="stack choice-strip" aria-label="Leader">
        <h2>
          Leader <small className="muted">and the most cards that it can play without a penalty</small>
        </h2>
        <div className="choice-row leaders">
          {leadersIn(pool).map((id) => (
            <CardTile
              key={id}
              id={id}
              set={pool.set}
              note={`${widest(id)} cards`}
              pressed={id === leader}
              onClick={() => onChange({ ...list, leaders: [id] })}
            />
          ))}
        </div>
        {leader && <CardWords id={leader} />}
      </section>
      <section className="stack choice-strip" aria-label="Base">
        <h2>
          Base <small className="muted">The Common ones are free</small>
        </h2>
        <div className="choice-row bases">
          {bases.map((id) => (
            <BaseChoice
              key={id}
              id={id}
              note={[leader && `${fitting({ leaders: [leader], base: id })} cards`, `${factsOf(id).hp} HP`]
                .filter(Boolean)
                .join(' · ')}
              pressed={id === list.base}
              onClick={() => onChange({ ...list, base: id })}
            />
          ))}
        </div>
        {list.base && <CardWords id={list.base} />}
      </section>
    </>
  );
}
