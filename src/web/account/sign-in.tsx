/** For someone without an account, or away from their own device. */
import { type FormEvent, type ReactNode, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import { SHORTEST_PASSWORD } from '../../protocol/account-messages.ts';
import { Page } from '../kit/page.tsx';
import { Segments } from '../kit/segments.tsx';
import { adopt, ask, useConnection } from '../online/connection.ts';
import { typedIn } from '../online/form-dialog.tsx';
import { ConnectionBanner, OnlineGate } from '../online/online-gate.tsx';
import { currentToken } from '../online/token.ts';
import { TaskButton, useTask } from '../online/use-task.tsx';
import { deviceName, signInWith } from './signing-in.ts';

export function PasswordField({ label, name, isNew }: { label: string; name: string; isNew?: boolean }): ReactNode {
  return (
    <label className="field">
      <span>
        {label}
        {isNew && ` (${SHORTEST_PASSWORD} characters or more)`}
      </span>
      <input
        name={name}
        type="password"
        required
        minLength={isNew ? SHORTEST_PASSWORD : undefined}
        autoComplete={isNew ? 'new-password' : 'current-password'}
      />
    </label>
  );
}

const WAYS = [
  ['in', 'I have an account'],
  ['up', 'I am new'],
] as const;

export function SignIn(): ReactNode {
  const { guest } = useConnection();
  const [way, setWay] = useState<'in' | 'up'>(guest ? 'up' : 'in');
  const task = useTask(way);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    const typed = typedIn(event);
    const fields = { name: typed('name'), password: typed('password'), device: deviceName() };
    task.run(async () => {
      if (way === 'in') signInWith((await ask({ type: 'sign-in', ...fields })).token);
      else adopt((await ask({ type: 'sign-up', ...fields })).token);
    });
  };
  return (
    <Page title="Account">
      <ConnectionBanner />
      {!guest && currentToken() && <p role="status">This device has been signed out.</p>}
      <form className="panel stack account-form" aria-label="Account" onSubmit={submit}>
        <Segments label="Sign in or make an account" options={WAYS} value={way} onChange={setWay} />
        <label className="field">
          <span>Name</span>
          <input name="name" required autoComplete="username" autoCapitalize="none" defaultValue={guest?.name} />
        </label>
        <PasswordField label="Password" name="password" isNew={way === 'up'} />
        {task.failure}
        <button type="submit" className="button primary large" disabled={task.busy}>
          {way === 'in' ? 'Sign in' : 'Make my account'}
        </button>
        {way === 'in' ? (
          <p className="muted">
            Or scan the code that Account shows on a device where you are signed in. There is no e-mail: if you have
            forgotten your password, the host of this server can set a new one.
            {guest && ` The games of the guest ${guest.name} stay in this browser, for when you sign out.`}
          </p>
        ) : (
          <p className="muted">
            An account gives you a name of your own, a rating, and your decks on every device.{' '}
            {guest ? 'You keep your games.' : 'You can also play without one.'}
          </p>
        )}
      </form>
    </Page>
  );
}

/** It asks first: a link that is only previewed must not use up the code. */
function Arrival(): ReactNode {
  const { code = '' } = useParams();
  const [, navigate] = useLocation();
  const task = useTask();
  const signIn = async (): Promise<void> => {
    signInWith((await ask({ type: 'use-code', code, device: deviceName() })).token);
    navigate('/account', { replace: true });
  };
  return (
    <Page title="Sign in on this device?">
      <p>Go on only if this code came from your own account.</p>
      <div className="row">
        <TaskButton task={task} job={signIn} look="primary large">
          Sign in
        </TaskButton>
      </div>
      {task.failure}
    </Page>
  );
}

export function CodePage(): ReactNode {
  return (
    <OnlineGate>
      <Arrival />
    </OnlineGate>
  );
}
