/** "What do I keep?" */
import { type ReactNode, useMemo } from 'react';
import { at } from '../../../../core/at.ts';
import { cardLink, listed } from '../../../../core/text.ts';
import {
  type ChoiceResult,
  choiceResults,
  choiceText,
  dealHand,
  type HandTest,
  startHandTest,
  verdictOnHand,
} from '../../../../sim/lab/mulligan.ts';
import { gainText, intervalText, rateText } from '../../../../sim/rate.ts';
import { factsOf, nameOf } from '../../../../unlimited/decks/lookup.ts';
import { toDeck } from '../../../../unlimited/decks/to-deck.ts';
import { usePeek } from '../../../kit/peek.tsx';
import { randomHex } from '../../../kit/random-hex.ts';
import { RichText } from '../../../kit/rich-text.tsx';
import { Segments } from '../../../kit/segments.tsx';
import { Toggle } from '../../../kit/toggle.tsx';
import { CardFace } from '../../card/card-face.tsx';
import { type Bench, choose, termsOf, useOpponents } from '../bench.ts';
import { DeckSelect } from '../deck-select.tsx';
import { Answer, Caveat, RunForm } from '../run-controls.tsx';
import { handRuns } from '../runs.ts';
import { type Candidate, TOURNAMENT, useShelves } from '../shelves.ts';
import { useKept } from '../use-kept.ts';

const RESOURCES = 2;
const STARTS = [
  ['play', 'You have the initiative'],
  ['draw', 'They have it'],
] as const;

function HandCard({ id, isPicked, onPick }: { id: string; isPicked: boolean; onPick: () => void }): ReactNode {
  return (
    <button type="button" aria-label={nameOf(id)} aria-pressed={isPicked} {...usePeek(id)} onClick={onPick}>
      <CardFace id={id} />
      {isPicked && <span className="lab-resourced">Resource</span>}
    </button>
  );
}

function wordsOnOwn(own: ChoiceResult, best: ChoiceResult): string {
  if (own === best) return 'Your choice is the best so far.';
  const behind = `Your choice is ${gainText(-own.behind.gain).slice(1)} points behind the best`;
  return own.behind.high < 0 ? `${behind}, and clearly worse.` : `${behind}, which could be luck.`;
}

function Choices({
  state,
  opponent,
  resources,
}: {
  state: HandTest;
  opponent: string;
  resources: readonly string[];
}): ReactNode {
  const results = choiceResults(state);
  const own = results.find((each) => `${each.resources}` === `${resources}`);
  const hand = listed(state.cards.map((id) => cardLink(id, factsOf(id).title)));
  if (!own) return null;
  return (
    <div className="stack sim-cards">
      <h2 className="lab-verdict">
        {verdictOnHand(results)} {wordsOnOwn(own, at(results, 0))}
      </h2>
      <p className="muted">
        <RichText text={hand} />, {state.hasInitiative ? 'with' : 'without'} the initiative, against {opponent}.
      </p>
      <table className="sim-table">
        <thead>
          <tr>
            <th scope="col">Choice</th>
            <th scope="col">Won, with 95% interval</th>
          </tr>
        </thead>
        <tbody>
          {results.map((each) => (
            <tr key={`${each.resources}`} className={each === own ? 'lab-own' : ''}>
              <th scope="row">
                {choiceText(each)} {each === own && <small className="sim-verdict ahead">Yours</small>}{' '}
                {each.behind.high < 0 && <small className="sim-verdict behind">Clearly worse</small>}
              </th>
              <td className="sim-rate">
                {rateText(each)} <small className="muted">{intervalText(each)}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Caveat />
    </div>
  );
}

function HandForm({ bench, own, opponent }: { bench: Bench; own: Candidate; opponent: Candidate }): ReactNode {
  const [start, setStart] = useKept<(typeof STARTS)[number][0]>('start', 'play');
  const [seed, setSeed] = useKept('hand', randomHex(4));
  const [picked, setPicked] = useKept<readonly number[] | 'mulligan'>(`picks of ${own.id}`, []);
  const hand = useMemo(
    () => dealHand(toDeck(own.list), toDeck(opponent.list), start === 'play', seed),
    [own, opponent, start, seed],
  );
  const places = picked === 'mulligan' ? [] : picked;
  const pick = (place: number): void =>
    setPicked(
      places.includes(place) ? places.filter((other) => other !== place) : [...places, place].slice(-RESOURCES),
    );
  const deal = (): void => {
    setSeed(randomHex(4));
    setPicked([]);
  };
  const resources = hand.cards.filter((_, place) => places.includes(place));
  const isChosen = picked === 'mulligan' || resources.length === RESOURCES;
  return (
    <RunForm
      bench={bench}
      runs={handRuns}
      action="Rate every choice"
      opponents={[hand.opponent]}
      lacking={!isChosen && `Pick two cards to resource${hand.mayMulligan ? ', or the mulligan' : ''}.`}
      prepare={() => ({ state: startHandTest(hand, termsOf(bench)), extra: { opponent: opponent.name, resources } })}
    >
      <div className="row lab-chosen">
        <DeckSelect label="Against" value={opponent.id} onChange={(id) => choose({ opponent: id })} />
        <Segments label="Who starts" options={STARTS} value={start} onChange={setStart} />
      </div>
      <fieldset className="lab-hand" aria-label="Your hand">
        {[...hand.cards.entries()].map(([place, id]) => (
          <HandCard key={place} id={id} isPicked={places.includes(place)} onPick={() => pick(place)} />
        ))}
      </fieldset>
      <div className="row">
        {hand.mayMulligan && (
          <Toggle
            label="I would mulligan"
            value={picked === 'mulligan'}
            onChange={(on) => setPicked(on ? 'mulligan' : [])}
          />
        )}
        <button type="button" className="button" onClick={deal}>
          Deal another hand
        </button>
      </div>
    </RunForm>
  );
}

export function WhatToKeep({ bench }: { bench: Bench }): ReactNode {
  const { own } = bench;
  const [usual = at(TOURNAMENT, 0)] = useOpponents(bench);
  const opponent = useShelves().all.find(({ id, playable }) => playable && id === bench.opponent) ?? usual;
  return (
    <>
      {own?.playable && <HandForm key={own.id} bench={bench} own={own} opponent={opponent} />}
      <Answer runs={handRuns}>{({ state, extra }) => <Choices state={state} {...extra} />}</Answer>
    </>
  );
}
