/** The organiser's one next step, the timer, and the rarer things behind a menu. */
import { type ReactNode, useState } from 'react';
import { Menu } from '../kit/menu.tsx';
import { FormDialog } from '../online/form-dialog.tsx';
import { TaskButton, useTask } from '../online/use-task.tsx';
import { PairDialog } from './pairings.tsx';
import { type Plan, PlanFields } from './plan-fields.tsx';
import { RoundTimer } from './round-timer.tsx';
import type { OpenEvent } from './use-event.ts';
import { useOrders } from './use-orders.tsx';

interface DialogProps {
  event: OpenEvent;
  onClose: () => void;
}

function SettingsDialog({ event: { view, send }, onClose }: DialogProps): ReactNode {
  const { name, rounds, cut, minutes, bots, listed, play } = view.settings;
  const [plan, setPlan] = useState<Plan>({ rounds, cut, minutes, bots, listed });
  return (
    <FormDialog
      title="Settings"
      action="Save"
      submit={(typed) => send({ type: 'adjust-event', settings: { ...plan, name: typed('name') } })}
      onClose={onClose}
    >
      <label className="field">
        <span>Name of the event</span>
        <input name="name" required defaultValue={name} />
      </label>
      <PlanFields value={plan} onChange={setPlan} pods={view.shape.pods} hasScreens={play !== 'paper'} />
    </FormDialog>
  );
}

function OrganisersDialog({ event: { view, send }, onClose }: DialogProps): ReactNode {
  const task = useTask();
  return (
    <FormDialog
      title="Organisers"
      action="Add a co-organiser"
      submit={(typed) => send({ type: 'add-organiser', name: typed('name') })}
      onClose={onClose}
    >
      {view.organisers.map(({ guest, name }, index) => (
        <div key={guest} className="online-row">
          <p>{name}</p>
          {index > 0 && (
            <TaskButton task={task} job={() => send({ type: 'remove-organiser', guest })}>
              Remove
            </TaskButton>
          )}
        </div>
      ))}
      {task.failure}
      <label className="field">
        <span>The name of an account. For a player, use their ••• under Players</span>
        <input name="name" required />
      </label>
    </FormDialog>
  );
}

function TimerControls({ event }: { event: OpenEvent }): ReactNode {
  const { view, send, endsAt } = event;
  const task = useTask(view.moment);
  const left = (): number => Math.max(0, Math.round(((endsAt ?? 0) - performance.now()) / 1000));
  const shift = (minutes: number) => () => send({ type: 'set-timer', seconds: Math.max(0, left() + 60 * minutes) });
  const whole = view.rounds.at(-1)?.cut ? 75 : (view.settings.minutes ?? 55);
  return (
    <div className="row">
      <RoundTimer event={event} />
      {endsAt === undefined ? (
        <TaskButton task={task} job={() => send({ type: 'set-timer', seconds: 60 * whole })}>
          Start a timer of {whole} min
        </TaskButton>
      ) : (
        <>
          <TaskButton task={task} job={shift(-5)}>
            −5 min
          </TaskButton>
          <TaskButton task={task} job={shift(5)}>
            +5 min
          </TaskButton>
        </>
      )}
      {task.failure}
    </div>
  );
}

export function OrganiserBar({ event }: { event: OpenEvent }): ReactNode {
  const { view, send, endsAt } = event;
  const { next, moment, phase, round, listsOpen, entrants, settings } = view;
  const [open, setOpen] = useState<'settings' | 'organisers' | { pairing: number | undefined }>();
  const task = useTask(view.version);
  const orders = useOrders();
  const close = (): void => setOpen(undefined);
  const isRunning = phase === 'running';
  const last = view.rounds.at(-1);
  const unseated =
    isRunning && !last?.cut
      ? entrants.filter(({ id, dropped }) => !dropped && !last?.boards.some(({ players }) => players.includes(id)))
      : [];
  const hasLists =
    entrants.some(({ hasDeck }) => hasDeck) || view.rounds.some(({ boards }) => boards.some(({ online }) => online));
  const order = (label: string, job: () => Promise<unknown>, warning?: string) => ({
    label,
    onSelect: () =>
      orders.give(job, warning === undefined ? undefined : { title: `${label}?`, action: label, warning }),
  });
  const lost = `The pairings and results of this round (${round}) are thrown away, and its online matches are closed.`;
  const openLists = () => send({ type: 'open-lists', open: !listsOpen });
  const items = [
    { label: 'Settings', onSelect: () => setOpen('settings') },
    { label: 'Organisers', onSelect: () => setOpen('organisers') },
    listsOpen
      ? order('Close the deck lists', openLists)
      : order('Open the deck lists', openLists, 'Everyone will see every list, and the replays of online games.'),
    isRunning &&
      endsAt !== undefined &&
      !last?.cut &&
      settings.minutes &&
      order('Restart the timer', () => send({ type: 'set-timer', seconds: 60 * (settings.minutes ?? 0) })),
    isRunning && endsAt !== undefined && order('Remove the timer', () => send({ type: 'set-timer', seconds: null })),
    isRunning && { label: 'Change a pairing', onSelect: () => setOpen({ pairing: undefined }) },
    isRunning && order('Pair this round again', () => send({ type: 'unpair', moment, again: true }), lost),
    isRunning && order('Take this round back', () => send({ type: 'unpair', moment, again: false }), lost),
    phase === 'over' && order('Reopen the event', () => send({ type: 'unpair', moment, again: false })),
    next && {
      ...(isRunning
        ? order(
            'Finish the event now',
            () => send({ type: 'end-event' }),
            'The standings count as they are. Unfinished matches count for nobody.',
          )
        : order('Cancel the event', () => send({ type: 'end-event' }), 'It cannot be opened again.')),
      danger: true,
    },
  ].flatMap((item) => item || []);
  return (
    <section className="panel stack" aria-label="Organiser">
      <div className="row organiser-bar">
        {next && (
          <button
            type="button"
            className="button primary large"
            disabled={task.busy || !!next.obstacle}
            onClick={() => task.run(() => send({ type: 'advance', moment }))}
          >
            {next.action}
          </button>
        )}
        {phase === 'over' && hasLists && !listsOpen && (
          <TaskButton task={task} job={openLists} look="primary large">
            Show everyone the lists and replays
          </TaskButton>
        )}
        <span className="muted" role="status">
          {next?.obstacle ?? (isRunning && 'All results are in.')}
          {phase === 'over' &&
            `The event is over.${hasLists && listsOpen ? ' Its lists and replays are open to everyone.' : ''}`}
        </span>
        {isRunning && next?.obstacle && <TimerControls event={event} />}
        <Menu items={items}>
          <button type="button" className="button">
            Manage
          </button>
        </Menu>
      </div>
      {task.failure}
      {unseated.map(({ id, name }) => (
        <div key={id} className="online-row">
          <p>{name} has no table, so this round counts as a loss.</p>
          <button type="button" className="button" onClick={() => setOpen({ pairing: id })}>
            Pair {name}
          </button>
        </div>
      ))}
      {open === 'settings' && <SettingsDialog event={event} onClose={close} />}
      {open === 'organisers' && <OrganisersDialog event={event} onClose={close} />}
      {typeof open === 'object' && <PairDialog event={event} first={open.pairing} onClose={close} />}
      {orders.dialog}
    </section>
  );
}
