/** Who is on one connection. */
import { InputError } from '../../core/input-error.ts';
import type { Guest } from '../../protocol/messages.ts';
import type { Usage } from '../addresses.ts';
import { newId } from '../secrets.ts';
import type { Services } from '../services.ts';
import { type Identity, identify, noteSighting } from '../storage/guests.ts';
import type { Admitted } from './doorkeeper.ts';

/** Someone who keeps asking for their inbox is noted as here this often. */
export const SIGHTING_MS = 20_000;

export class Caller implements Admitted {
  /** The guest's id; before there is one, the id that it will get. */
  readonly sender: string;
  readonly usage: Usage;
  identity: Identity | undefined;
  private readonly services: Services;
  private readonly hangUp: () => void;
  private sightedAt = 0;

  constructor(services: Services, usage: Usage, identity: Identity | undefined, hangUp: () => void) {
    this.services = services;
    this.usage = usage;
    this.identity = identity;
    this.hangUp = hangUp;
    this.sender = identity?.guest.id ?? newId();
  }

  get guest(): Guest | undefined {
    return this.identity?.guest;
  }

  get hasSession(): boolean {
    return this.identity?.session !== undefined;
  }

  get named(): Guest {
    if (!this.guest) throw new InputError('Pick a name first.');
    return this.guest;
  }

  /** A person with an account. */
  get signedIn(): Required<Identity> {
    const { identity } = this;
    if (identity?.guest.kind !== 'account' || !identity.session) throw new InputError('Sign in first.');
    return { ...identity, session: identity.session };
  }

  /** Pays for a new table or event. */
  get tableMaker(): Guest {
    const guest = this.named;
    if (this.usage.tables.tryRemoveTokens(1)) return guest;
    throw new InputError(
      `One address may make ${this.services.limits.newTablesPerHour} tables an hour. Try again later.`,
    );
  }

  payForGuest(): void {
    if (this.usage.guests.tryRemoveTokens(1)) return;
    throw new InputError(
      `One address may add ${this.services.limits.newGuestsPerHour} guests an hour. Try again later.`,
    );
  }

  async noteSighting(): Promise<void> {
    if (!this.identity || Date.now() - this.sightedAt < SIGHTING_MS) return;
    this.sightedAt = Date.now();
    await noteSighting(this.services.database, this.identity);
  }

  /** Takes up a new name, or hangs up if the token is no longer good. */
  async recheck(): Promise<void> {
    const { identity } = this;
    if (!identity) return;
    const latest = await identify(this.services.database, identity.token);
    if (this.identity !== identity) return;
    this.identity = latest;
    if (!latest) this.hangUp();
  }
}
