/** Starting a question's run, and how far it has come. */
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import { counted } from '../../../core/text.ts';
import { AGAINST_PEOPLE } from '../../../sim/against-people.ts';
import { type Progress, shareSpent } from '../../../sim/lab/inquiry.ts';
import { toDeck } from '../../../unlimited/decks/to-deck.ts';
import type { Deck } from '../../../unlimited/setup.ts';
import { Confirm } from '../../kit/dialog.tsx';
import { Toggle } from '../../kit/toggle.tsx';
import { BotOptions } from '../../settings/bot-level.tsx';
import { type Bench, choose } from './bench.ts';
import { type Run, type Runs, useActivity } from './runs.ts';
import type { Candidate } from './shelves.ts';
import { NOT_KEPT } from './storage.ts';
import { useStored } from './stored.ts';

const SECONDS = [10, 30, 120, 600, 1800, 3600, 4 * 3600];
const BOTS_THAT_LEARN = ['normal', 'hard'];
/** A run of more than this is not thrown away without asking. */
const PRECIOUS_SECONDS = 300;

function timeText(seconds: number): string {
  if (seconds < 90) return counted(Math.max(1, Math.round(seconds)), 'second');
  return seconds < 3600 ? counted(Math.round(seconds / 60), 'minute') : counted(Math.round(seconds / 360) / 10, 'hour');
}

interface RunFormProps<State extends Progress, Extra> {
  bench: Bench;
  runs: Runs<State, Extra>;
  /** The words on its button. */
  action: string;
  timeLabel?: string;
  /** Why it cannot start yet. */
  lacking?: string | false | undefined;
  /** May throw a message to show. */
  prepare(own: Candidate, deck: Deck): Pick<Run<State, Extra>, 'state' | 'extra'>;
  /** What the player's deck meets, for a study. By default, the field. */
  opponents?: readonly Deck[];
  children?: ReactNode;
}

export function RunForm<State extends Progress, Extra>(props: RunFormProps<State, Extra>): ReactNode {
  const { bench, runs, action, timeLabel = 'Play for', lacking, prepare, children } = props;
  const { own, field, bot, seconds, studies } = bench;
  const { opponents = field.map(({ deck }) => deck) } = props;
  const [refusal, setRefusal] = useState('');
  const [isAsking, setAsking] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const isRunning = useActivity()?.runs === runs;
  const canStudy = BOTS_THAT_LEARN.includes(bot);
  const start = (): void => {
    if (!own) return;
    try {
      const deck = toDeck(own.list);
      const syllabus = studies && canStudy ? { decks: [deck], opponents, seconds } : undefined;
      runs.start({ deck: { id: own.id, name: own.name }, syllabus, ...prepare(own, deck) });
      choose({ deck: own.id });
      setRefusal('');
      requestAnimationFrame(() => form.current?.nextElementSibling?.scrollIntoView({ block: 'nearest' }));
    } catch (error) {
      setRefusal((error as Error).message);
    }
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if ((runs.value?.state.seconds ?? 0) > PRECIOUS_SECONDS) setAsking(true);
    else start();
  };
  const obstacle = lacking || (opponents.length === 0 && 'The field is empty.');
  return (
    <form ref={form} className="stack lab-form" onSubmit={submit}>
      {children}
      <div className="row lab-settings">
        <label className="field">
          <span>{timeLabel}</span>
          <select value={seconds} onChange={({ target }) => choose({ seconds: Number(target.value) })}>
            {SECONDS.map((each) => (
              <option key={each} value={each}>
                {timeText(each)}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          <span>Played by</span>
          <select value={bot} onChange={({ target }) => choose({ bot: target.value })}>
            <BotOptions game="unlimited" />
          </select>
        </label>
        <Toggle
          label="Study these decks first"
          help="The bots first train on these decks, for as long again"
          disabled={!canStudy}
          value={studies && canStudy}
          onChange={(on) => choose({ studies: on })}
        />
        <button type="submit" className="button primary large" disabled={isRunning || !own?.playable || !!obstacle}>
          {action}
        </button>
        {obstacle && <span className="muted">{obstacle}</span>}
      </div>
      {refusal && (
        <p role="alert" className="error lab-lines">
          {refusal}
        </p>
      )}
      {isAsking && (
        <Confirm
          title="Replace the last answer?"
          action="Start anew"
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          It took {timeText(runs.value?.state.seconds ?? 0)} of play.
        </Confirm>
      )}
    </form>
  );
}

interface AnswerProps<State extends Progress, Extra> {
  runs: Runs<State, Extra>;
  /** What it is doing, if more can be said than that it plays. */
  doing?(state: State): string;
  children(run: Run<State, Extra>, isDone: boolean): ReactNode;
}

/** The last run of a kind: its progress, its answer so far, and how far to believe it. */
export function Answer<State extends Progress, Extra>({ runs, doing, children }: AnswerProps<State, Extra>): ReactNode {
  const run = useStored(runs);
  const activity = useActivity();
  if (!run) return null;
  const { state, fault, deck, syllabus } = run;
  const { stop, studied } = activity?.runs === runs ? activity : { stop: undefined, studied: undefined };
  const isDone = !runs.inquiry.nextBlock(state);
  const games = `${state.games.toLocaleString('en')} games`;
  const left = timeText(state.budget.amount - state.seconds);
  let words = `${games} by the ${state.bot} bot${syllabus ? ', after studying the decks' : ''}.`;
  if (!isDone)
    words = stop ? `${doing?.(state) ?? 'Playing'}: ${games}, about ${left} left` : `Stopped after ${games}.`;
  if (studied !== undefined) words = 'The bots are studying the decks';
  return (
    <section className="panel stack lab-answer" aria-label="Answer">
      <div className="row sim-progress">
        <b>{deck.name}</b>
        {!isDone && <progress aria-label="Progress" value={studied ?? shareSpent(state)} />}
        <span className="muted" role={stop ? undefined : 'status'}>
          {words}
        </span>
        {!isDone && (
          <button type="button" className="button" data-once onClick={stop ?? (() => runs.goOn())}>
            {stop ? 'Stop' : 'Go on'}
          </button>
        )}
      </div>
      {(fault || state.errors > 0 || !runs.isKept) && (
        <p role="alert" className="error">
          {fault ?? (runs.isKept ? `${counted(state.errors, 'game')} failed, and count for nobody.` : NOT_KEPT)}
        </p>
      )}
      {children(run, isDone)}
    </section>
  );
}

export const Caveat = (): ReactNode => <p className="sim-caveat">{AGAINST_PEOPLE}</p>;
