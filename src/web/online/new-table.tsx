/** Making a table, asking for any opponent, or challenging one. */
import type { FormEvent, ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Guest } from '../../protocol/messages.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Toggle } from '../kit/toggle.tsx';
import { ask, useConnection } from './connection.ts';
import { CLOCKS, ClockField, useFormat } from './format-fields.tsx';
import { useOffer } from './offers.ts';
import { remember, useRemembered } from './remembered.ts';
import { useDeck } from './use-deck.tsx';
import { useName } from './use-name.tsx';
import { useTask } from './use-task.tsx';

/** An account can be found by its name alone. */
export type Opponent = Omit<Guest, 'id'> & { readonly id?: string };

export function NewTable({ opponent }: { opponent?: Opponent }): ReactNode {
  const [, navigate] = useLocation();
  const { guest } = useConnection();
  const { game, variant, seats, gameField, variantFields } = useFormat();
  const {
    three = false,
    clock: clockIndex = 0,
    listed = true,
    spectators = true,
    rated: wantsRated = false,
  } = useRemembered();
  const offer = useOffer(game);
  const isCooperative = offer.isCooperative?.(variant);
  const isDuel = seats === 2 && !isCooperative;
  const canRate = isDuel && !!guest?.kind && (!opponent || !!opponent.kind);
  const name = useName();
  const deck = useDeck(game, variant);
  const task = useTask(game, variant, deck.value);

  const bestOf = three && isDuel ? 3 : 1;
  const play = {
    game,
    variant,
    bestOf,
    clock: CLOCKS[clockIndex] ?? null,
    ...(canRate && wantsRated && { rated: true }),
  } as const;
  const terms = { ...play, listed, spectators };
  const go = (request: (deck: unknown) => Promise<{ table: string }>): void =>
    task.run(async () => {
      await name.settle();
      navigate(`/online/table/${(await request(await deck.written())).table}`);
    });
  const create = (event: FormEvent): void => {
    event.preventDefault();
    const to = opponent && (opponent.id ? { guest: opponent.id } : { name: opponent.name });
    go((deck) => ask(to ? { type: 'challenge', terms, deck, ...to } : { type: 'create', terms, deck }));
  };
  const toggle = (key: 'three' | 'listed' | 'spectators' | 'rated', label: string, value: boolean): ReactNode => (
    <Toggle label={label} value={value} onChange={(next) => remember(() => ({ [key]: next }))} />
  );
  const canPair = isDuel && !opponent;

  return (
    <form
      className={opponent ? 'stack' : 'panel stack'}
      aria-label={opponent ? 'Challenge' : 'New table'}
      onSubmit={create}
    >
      {!opponent && <h2>New game</h2>}
      <div className="online-fields">
        {name.field}
        {gameField}
      </div>
      {variantFields}
      {deck.field}
      <ClockField
        label="Clock"
        without="(play over days)"
        value={clockIndex}
        onChange={(clock) => remember(() => ({ clock }))}
      />
      <div className="row">
        {isDuel && !offer.fixesLength?.(variant) && toggle('three', 'Best of three', three)}
        {canRate && toggle('rated', 'Rated', wantsRated)}
        {toggle('listed', 'Public', listed)}
        {toggle('spectators', 'Spectators', spectators)}
      </div>
      {task.failure}
      <div className="row">
        {canPair && (
          <button
            type="button"
            className="button primary large"
            disabled={task.busy}
            onClick={() => go((deck) => ask({ type: 'quick-match', ...play, deck }))}
          >
            Quick match
          </button>
        )}
        <button type="submit" className={`button large ${canPair ? '' : 'primary'}`} disabled={task.busy}>
          {opponent ? 'Send the challenge' : 'Create table'}
        </button>
      </div>
      {!opponent && (
        <p className="muted">
          {isDuel && 'A quick match is public, and pairs you with whoever asks for the same game. '}
          {listed ? 'Anyone here can join a public table.' : 'Only people who have its link can find a private table.'}
        </p>
      )}
    </form>
  );
}

export function ChallengeDialog({ opponent, onClose }: { opponent: Opponent; onClose: () => void }): ReactNode {
  return (
    <Dialog title={`Challenge ${opponent.name}`} onClose={onClose}>
      <NewTable opponent={opponent} />
    </Dialog>
  );
}
