/** Checks passwords, within the limits on guessing, and keeps this node's connections true to their sessions. */
import { setImmediate as nextLoop } from 'node:timers/promises';
import type { TokenBucket } from 'limiter';
import { InputError } from '../../core/input-error.ts';
import type { Usage } from '../addresses.ts';
import { report, type Services } from '../services.ts';
import { type Account, accountNamed, loginOf } from '../storage/accounts.ts';
import { fullBucket, isFull } from '../token-bucket.ts';
import { isPassword } from './passwords.ts';

/** A connection whose token may have stopped being good. */
export interface Admitted {
  readonly sender: string;
  readonly hasSession: boolean;
  recheck(): Promise<void>;
}

export class Doorkeeper {
  private readonly services: Services;
  private readonly guesses = new Map<string, TokenBucket>();
  private readonly admitted = new Map<string, Set<Admitted>>();

  constructor(services: Services) {
    this.services = services;
  }

  /** A guess is paid for before it is checked, or many at once would all pass the limit. A right one is given back. */
  async check(name: string, password: string, usage: Usage, wrong: string): Promise<Account> {
    const { database, limits } = this.services;
    const login = loginOf(name);
    const ofName = this.guesses.get(login) ?? fullBucket(limits.guessesPerNamePerHour, 'hour');
    if (!usage.guesses.tryRemoveTokens(1) || !ofName.tryRemoveTokens(1)) {
      throw new InputError(
        'Too many wrong passwords. Wait ten minutes, or use the code of a device that is signed in.',
      );
    }
    this.guesses.set(login, ofName);
    const account = await accountNamed(database, name);
    if (!(await isPassword(password, account?.password, limits.passwordCost)) || !account) throw new InputError(wrong);
    for (const bucket of [ofName, usage.guesses]) bucket.content++;
    return account;
  }

  admit(visit: Admitted): void {
    this.admitted.set(visit.sender, (this.admitted.get(visit.sender) ?? new Set()).add(visit));
  }

  dismiss(visit: Admitted): void {
    const visits = this.admitted.get(visit.sender);
    if (visits?.delete(visit) && visits.size === 0) this.admitted.delete(visit.sender);
  }

  /** Of one guest's connections; without one, of every account's. */
  async recheck(guest?: string): Promise<void> {
    for (const id of guest === undefined ? [...this.admitted.keys()] : [guest]) {
      for (const visit of this.admitted.get(id) ?? []) {
        if (guest === undefined && !visit.hasSession) continue;
        await visit.recheck().catch((error) => report(this.services, error));
        // SQLite answers at once, so nothing else would run until all were done.
        if (guest === undefined) await nextLoop();
      }
    }
  }

  forgetQuiet(): void {
    for (const [login, bucket] of this.guesses) if (isFull(bucket)) this.guesses.delete(login);
  }
}
