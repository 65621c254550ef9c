/** Making a table, or asking for any opponent. */
import { type FormEvent, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { firstGameId, games } from '../games.ts';
import { ask } from './connection.ts';
import { useOffer } from './offers.ts';
import { useDeck } from './use-deck.tsx';
import { useName } from './use-name.tsx';
import { useTask } from './use-task.tsx';
import { clockInWords, titleOf } from './wording.ts';

const CLOCKS = [{ allowance: 45, bank: 600 }, { allowance: 20, bank: 180 }, { allowance: 90, bank: 1500 }, null];

export function NewTable(): ReactNode {
  const [, navigate] = useLocation();
  const [game, setGame] = useState(firstGameId);
  const [variants, setVariants] = useState<Readonly<Record<string, unknown>>>({});
  const [terms, setTerms] = useState({ three: false, clock: 0, listed: true, spectators: true });
  const offer = useOffer(game);
  const variant = variants[game] ?? offer.variant;
  const isDuel = offer.seats(variant) === 2;
  const name = useName();
  const deck = useDeck(game, variant);
  const task = useTask();

  const go = (request: (deck: string | undefined) => Promise<{ table: string }>): void =>
    task.run(async () => {
      await name.settle();
      navigate(`/online/table/${(await request(await deck.written())).table}`);
    });
  const create = (event: FormEvent): void => {
    event.preventDefault();
    const { listed, spectators } = terms;
    const bestOf = terms.three && isDuel ? 3 : 1;
    const clock = CLOCKS[terms.clock] ?? null;
    go((deck) => ask({ type: 'create', terms: { game, variant, bestOf, clock, listed, spectators }, deck }));
  };
  const toggle = (key: 'three' | 'listed' | 'spectators', label: string): ReactNode => (
    <label className="pill">
      <input type="checkbox" checked={terms[key]} onChange={() => setTerms({ ...terms, [key]: !terms[key] })} />
      {label}
    </label>
  );

  return (
    <form className="panel stack" aria-label="New table" onSubmit={create}>
      <h2>New table</h2>
      <div className="online-fields">
        {name.field}
        <label className="field">
          <span>Game</span>
          <select value={game} onChange={(event) => setGame(event.target.value)}>
            {Object.keys(games).map((id) => (
              <option key={id} value={id}>
                {titleOf(id)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <offer.VariantFields value={variant} onChange={(next) => setVariants({ ...variants, [game]: next })} />
      {deck.field}
      <label className="field">
        <span>Clock</span>
        <select value={terms.clock} onChange={(event) => setTerms({ ...terms, clock: Number(event.target.value) })}>
          {CLOCKS.map((clock, index) => (
            <option key={clockInWords(clock)} value={index}>
              {clockInWords(clock)}
              {clock ? ' in the bank' : ' (play over days)'}
            </option>
          ))}
        </select>
      </label>
      <div className="row">
        {isDuel && toggle('three', 'Best of three')}
        {toggle('listed', 'Public')}
        {toggle('spectators', 'Spectators')}
      </div>
      {task.failure}
      <div className="row">
        <button type="submit" className="button primary large" disabled={task.busy}>
          Create table
        </button>
        {isDuel && (
          <button
            type="button"
            className="button large"
            disabled={task.busy}
            onClick={() => go((deck) => ask({ type: 'quick-match', game, variant, deck }))}
          >
            Quick match
          </button>
        )}
      </div>
      <p className="muted">
        {terms.listed
          ? 'Anyone here can join a public table.'
          : 'Only people who have its link can find a private table.'}
        {isDuel && ' A quick match is one public game with a clock, against whoever asks next for this format.'}
      </p>
    </form>
  );
}
