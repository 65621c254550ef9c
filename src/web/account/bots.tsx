/** An account's bots: programs that play under names of their own. */
import { type FormEvent, type ReactNode, useState } from 'react';
import type { Guest } from '../../protocol/messages.ts';
import { Confirm, Dialog } from '../kit/dialog.tsx';
import { ask } from '../online/connection.ts';
import { typedIn } from '../online/form-dialog.tsx';
import { PlayerName } from '../online/player-name.tsx';
import { useTask } from '../online/use-task.tsx';

export function Bots({ bots, onChange }: { bots: readonly Guest[]; onChange: () => void }): ReactNode {
  const task = useTask();
  const [shown, setShown] = useState<{ guest: Guest; token: string }>();
  const [asking, setAsking] = useState<{ bot: Guest; about: 'token' | 'deletion' }>();
  const add = (event: FormEvent<HTMLFormElement>): void => {
    const [form, name] = [event.currentTarget, typedIn(event)('name')];
    task.run(async () => {
      setShown(await ask({ type: 'add-bot', name }));
      form.reset();
      onChange();
    });
  };
  const confirm = ({ id: bot }: Guest, about: string): void =>
    task.run(() =>
      about === 'token'
        ? ask({ type: 'bot-token', bot }).then(setShown)
        : ask({ type: 'delete-bot', bot }).then(onChange),
    );
  return (
    <section className="panel stack" aria-label="My bots">
      <h2>My bots</h2>
      <p className="muted">For programmers: a bot of your own plays under its own name, on a ladder for bots.</p>
      {bots.map((bot) => (
        <div key={bot.id} className="online-row">
          <p>
            <PlayerName {...bot} linked />
          </p>
          <button type="button" className="button" onClick={() => setAsking({ bot, about: 'token' })}>
            New token
          </button>
          <button type="button" className="button danger" onClick={() => setAsking({ bot, about: 'deletion' })}>
            Delete
          </button>
        </div>
      ))}
      <form className="inline-form" onSubmit={add}>
        <input name="name" required aria-label="Name of a new bot" placeholder="Name of a new bot" />
        <button type="submit" className="button" disabled={task.busy}>
          Add bot
        </button>
      </form>
      {task.failure}
      {asking && (
        <Confirm
          title={asking.about === 'token' ? `A new token for ${asking.bot.name}?` : `Delete ${asking.bot.name}?`}
          action={asking.about === 'token' ? 'Make a new token' : 'Delete'}
          onConfirm={() => confirm(asking.bot, asking.about)}
          onClose={() => setAsking(undefined)}
        >
          {asking.about === 'token'
            ? 'The old one stops working at once.'
            : 'Its unfinished games are given up, and it leaves the ladder.'}
        </Confirm>
      )}
      {shown && (
        <Dialog title={`The token of ${shown.guest.name}`} onClose={() => setShown(undefined)}>
          <p>Give this to your program. It is shown only now, and whoever has it can play as the bot.</p>
          <input readOnly aria-label="Token" value={shown.token} onFocus={({ target }) => target.select()} />
        </Dialog>
      )}
    </section>
  );
}
