import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../core/text.ts';
import type { Session } from '../../protocol/account-messages.ts';
import type { Guest } from '../../protocol/messages.ts';
import { dateText } from '../kit/date-text.ts';
import { Dialog } from '../kit/dialog.tsx';
import { download } from '../kit/download.ts';
import { Page } from '../kit/page.tsx';
import { ask, takeName, useConnection } from '../online/connection.ts';
import { FormDialog } from '../online/form-dialog.tsx';
import { ConnectionBanner, OnlineGate } from '../online/online-gate.tsx';
import { OnlineLink } from '../online/online-link.tsx';
import { profileRoute } from '../online/player-name.tsx';
import { useAnswer } from '../online/use-answer.ts';
import { TaskButton, useTask } from '../online/use-task.tsx';
import { spanInWords } from '../online/wording.ts';
import { Bots } from './bots.tsx';
import { PasswordField, SignIn } from './sign-in.tsx';
import { forgetAccount } from './signing-in.ts';
import { useSyncOutcome } from './use-deck-sync.ts';

const REFRESH_MS = 3000;

function Devices({ sessions, onChange }: { sessions: readonly Session[]; onChange: () => void }): ReactNode {
  const task = useTask();
  const [code, setCode] = useState<{ code: string; expiresIn: number }>();
  const end = (session?: string) => () => ask({ type: 'end-session', session }).then(onChange);
  return (
    <section className="panel stack" aria-label="Devices">
      <h2>Devices</h2>
      {sessions.map(({ id, device, usedAt, current }) => (
        <div key={id} className="online-row">
          <p>
            <b>{device}</b>
            <small className="muted">{current ? 'This device' : `Last used ${dateText(usedAt)}`}</small>
          </p>
          <TaskButton task={task} job={current ? () => ask({ type: 'sign-out' }).then(forgetAccount) : end(id)}>
            {current ? 'Sign out' : 'Sign it out'}
          </TaskButton>
        </div>
      ))}
      <div className="row">
        <TaskButton task={task} job={() => ask({ type: 'make-code' }).then(setCode)} look="primary">
          Sign in on another device
        </TaskButton>
        {sessions.length > 2 && (
          <TaskButton task={task} job={end()}>
            Sign out all the others
          </TaskButton>
        )}
      </div>
      {task.failure}
      {code && (
        <Dialog title="Sign in on another device" onClose={() => setCode(undefined)}>
          <p>
            Scan this with your other device. It works once, within {spanInWords(code.expiresIn)}. Show it to nobody
            else.
          </p>
          <OnlineLink label="Or open this link there" route={`/account/code/${code.code}`} withCode />
        </Dialog>
      )}
    </section>
  );
}

function Details({ guest }: { guest: Guest }): ReactNode {
  const task = useTask();
  const synced = useSyncOutcome();
  const [open, setOpen] = useState<'name' | 'password' | 'deletion'>();
  const [done, setDone] = useState<string>();
  const close = (): void => setOpen(undefined);
  const opener = (what: typeof open, label: string, look = ''): ReactNode => (
    <button type="button" className={`button ${look}`} onClick={() => setOpen(what)}>
      {label}
    </button>
  );
  const changePassword = async (typed: (field: string) => string): Promise<void> => {
    await ask({ type: 'change-password', password: typed('password'), next: typed('next') });
    setDone('Your password has been changed, and your other devices are signed out.');
  };
  return (
    <section className="panel stack" aria-label="Details">
      <h2>
        <bdi>{guest.name}</bdi>
      </h2>
      {synced instanceof Error ? (
        <p className="error">Not all of your decks have reached the server. {synced.message}</p>
      ) : (
        <p className="muted">
          {synced === undefined
            ? 'Merging your decks with the server’s…'
            : `${counted(synced, 'deck')} kept on the server, and on each device where you sign in.`}
        </p>
      )}
      <div className="row">
        <Link href={profileRoute(guest.name)} className="button">
          My ratings and results
        </Link>
        {opener('name', 'Change name')}
        {opener('password', 'Change password')}
        <TaskButton
          task={task}
          job={async () => download('stardeck-account.json', (await ask({ type: 'my-data' })).data)}
        >
          Download my data
        </TaskButton>
        {opener('deletion', 'Delete account', 'danger')}
      </div>
      {done && <p role="status">{done}</p>}
      {task.failure}
      {open === 'name' && (
        <FormDialog
          title="Change name"
          action="Change name"
          submit={(typed) => takeName(typed('name'))}
          onClose={close}
        >
          <label className="field">
            <span>New name, with which you also sign in</span>
            <input name="name" required defaultValue={guest.name} />
          </label>
        </FormDialog>
      )}
      {open === 'password' && (
        <FormDialog title="Change password" action="Change password" submit={changePassword} onClose={close}>
          <PasswordField label="Present password" name="password" />
          <PasswordField label="New password" name="next" isNew />
        </FormDialog>
      )}
      {open === 'deletion' && (
        <FormDialog
          title="Delete your account?"
          action="Delete for good"
          submit={(typed) => ask({ type: 'delete-account', password: typed('password') }).then(forgetAccount)}
          onClose={close}
        >
          <p>
            Your ratings, your bots and the server’s copy of your decks go for good, and your unfinished games are given
            up. The decks in this browser stay. Finished games and events keep the name under which you played.
          </p>
          <PasswordField label="Password" name="password" />
        </FormDialog>
      )}
    </section>
  );
}

function Account(): ReactNode {
  const { guest } = useConnection();
  const isSignedIn = guest?.kind === 'account';
  const { answer, refresh } = useAnswer(isSignedIn ? { type: 'account' } : undefined, REFRESH_MS);
  if (!isSignedIn) return <SignIn />;
  return (
    <Page title="Account">
      <ConnectionBanner />
      <div className="online-lobby">
        <div className="stack">
          <Details guest={guest} />
          <Devices sessions={answer?.sessions ?? []} onChange={refresh} />
        </div>
        <Bots bots={answer?.bots ?? []} onChange={refresh} />
      </div>
    </Page>
  );
}

export function AccountPage(): ReactNode {
  return (
    <OnlineGate>
      <Account />
    </OnlineGate>
  );
}
