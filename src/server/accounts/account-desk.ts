/** What each request about accounts, their decks and their ratings does. */
import { InputError } from '../../core/input-error.ts';
import type { Guest } from '../../protocol/account-messages.ts';
import { type AccountRequest, accountRequests } from '../../protocol/account-requests.ts';
import type { Request, RequestOf } from '../../protocol/requests.ts';
import { dropEverywhere } from '../events/event-desk.ts';
import { historyOf, profileOf, rungsOf } from '../ratings/profiles.ts';
import { newId } from '../secrets.ts';
import type { Club } from '../services.ts';
import {
  accountOf,
  addAccount,
  addCode,
  addSession,
  botsOf,
  deleteAccount,
  endSessions,
  holderOfCode,
  renameAccount,
  sessionsOf,
  setPassword,
} from '../storage/accounts.ts';
import { deckRevisions, decksOf, putDeck } from '../storage/decks.ts';
import { eventsOf } from '../storage/events.ts';
import { addGuest, type Identity, renameGuest } from '../storage/guests.ts';
import { tablesOf, unfinishedTablesOf } from '../storage/listings.ts';
import { allLadders } from '../storage/results.ts';
import type { Caller } from './caller.ts';
import { hashPassword } from './passwords.ts';

const TYPES: ReadonlySet<string> = new Set(accountRequests.map(({ shape }) => shape.type.value));

export const isAboutAccounts = (request: Request): request is AccountRequest => TYPES.has(request.type);

const SOME_DEVICE = 'Unknown device';
const PROGRAM = 'Program';
const WRONG_PASSWORD = 'That is not your password.';

const taken = (name: string): InputError =>
  new InputError(`An account called ${name} exists. Choose another name, or sign in.`);

function admission(identity: Identity | undefined, refusal: InputError): object {
  if (!identity) throw refusal;
  return { guest: identity.guest, token: identity.token };
}

export class AccountDesk {
  private readonly club: Club;
  private readonly caller: Caller;

  constructor(club: Club, caller: Caller) {
    this.club = club;
    this.caller = caller;
  }

  async handle(request: AccountRequest): Promise<object | undefined> {
    const { caller } = this;
    const { database, limits, ladders, doorkeeper } = this.club;
    switch (request.type) {
      case 'sign-up':
        return this.signUp(request);
      case 'sign-in': {
        const { guest } = await doorkeeper.check(
          request.name,
          request.password,
          caller.usage,
          'The name or the password is wrong.',
        );
        return this.startSession(guest, request.device, limits.sessionsPerAccount);
      }
      case 'make-code':
        return {
          code: await addCode(database, caller.signedIn.guest.id, limits.signInCodeMs),
          expiresIn: limits.signInCodeMs,
        };
      case 'use-code':
        return this.startSession(
          await holderOfCode(database, request.code),
          request.device,
          limits.sessionsPerAccount,
          request.code,
        );
      case 'account':
        return { sessions: await sessionsOf(database, caller.signedIn), bots: await botsOf(database, caller.sender) };
      case 'end-session':
      case 'sign-out': {
        const { guest, session } = caller.signedIn;
        const only = request.type === 'sign-out' ? session.id : request.session;
        await endSessions(database, guest.id, only === undefined ? { except: session.id } : { only });
        return this.recheck(guest);
      }
      case 'change-password': {
        const { guest, session } = caller.signedIn;
        await doorkeeper.check(guest.name, request.password, caller.usage, WRONG_PASSWORD);
        await setPassword(database, guest.id, await hashPassword(request.next, limits.passwordCost), session.id);
        return this.recheck(guest);
      }
      case 'my-data':
        return { data: JSON.stringify(await this.ownData(), undefined, 2) };
      case 'delete-account': {
        const { guest } = caller.signedIn;
        await doorkeeper.check(guest.name, request.password, caller.usage, WRONG_PASSWORD);
        return this.remove([...(await botsOf(database, guest.id)), guest]);
      }
      case 'add-bot':
        return this.addBot(request.name);
      case 'bot-token':
        return this.startSession(await this.ownBot(request.bot), PROGRAM, 1);
      case 'delete-bot':
        return this.remove([await this.ownBot(request.bot)]);
      case 'deck-revisions':
        return { revisions: await deckRevisions(database, caller.signedIn.guest.id) };
      case 'get-decks':
        return { decks: await decksOf(database, caller.signedIn.guest.id, request.ids) };
      case 'put-deck':
        return this.putDeck(request);
      case 'ladders':
        return { ladders: await allLadders(database) };
      case 'ladder':
        return { rungs: await rungsOf(database, await ladders.latest(request.ladder), request.bots === true) };
      case 'profile':
        return { profile: await profileOf(database, ladders, request.name, caller.guest) };
    }
  }

  async register(name: string): Promise<object> {
    const { caller } = this;
    if (caller.guest) throw new InputError('This connection already has a name.');
    caller.payForGuest();
    caller.identity = await addGuest(this.club.database, { id: caller.sender, name });
    return { guest: caller.identity.guest, token: caller.identity.token };
  }

  async rename(name: string): Promise<object> {
    const { database } = this.club;
    const guest = { ...this.caller.named, name };
    if (!guest.kind) await renameGuest(database, guest);
    else if (!(await renameAccount(database, guest))) throw taken(name);
    await this.recheck(guest);
    return { guest };
  }

  private async recheck({ id }: Guest): Promise<undefined> {
    await this.club.doorkeeper.recheck(id);
  }

  private async signUp({ name, password, device = SOME_DEVICE }: RequestOf<'sign-up'>): Promise<object> {
    const { caller } = this;
    const { database, limits } = this.club;
    if (caller.guest?.kind) throw new InputError('You have an account already.');
    caller.payForGuest();
    const guest = { id: caller.sender, name, kind: 'account' } as const;
    const identity = await addAccount(
      database,
      guest,
      { password: await hashPassword(password, limits.passwordCost) },
      device,
    );
    if (identity) {
      caller.identity = identity;
      await this.recheck(guest);
    }
    return admission(identity, taken(name));
  }

  private async startSession(
    guest: Guest | undefined,
    device: string | undefined,
    most: number,
    code?: string,
  ): Promise<object> {
    const identity = guest && (await addSession(this.club.database, guest, device ?? SOME_DEVICE, most, code));
    if (identity) await this.recheck(identity.guest);
    return admission(
      identity,
      new InputError('This code has been used, or is too old. Show a new one on the other device.'),
    );
  }

  private async addBot(name: string): Promise<object> {
    const { database, limits } = this.club;
    const owner = this.caller.signedIn.guest.id;
    if ((await botsOf(database, owner)).length >= limits.botsPerAccount) {
      throw new InputError(`An account can have at most ${limits.botsPerAccount} bots.`);
    }
    this.caller.payForGuest();
    return admission(await addAccount(database, { id: newId(), name, kind: 'bot' }, { owner }, PROGRAM), taken(name));
  }

  private async ownBot(id: string): Promise<Guest> {
    const owner = this.caller.signedIn.guest.id;
    const account = await accountOf(this.club.database, id);
    if (account?.owner !== owner) throw new InputError('You have no such bot.');
    return account.guest;
  }

  /** Nobody is left waiting at a table for an account that is gone. */
  private async remove(guests: readonly Guest[]): Promise<undefined> {
    const { database, lobby } = this.club;
    for (const guest of guests) {
      for (const { id } of await unfinishedTablesOf(database, guest.id)) await lobby.leave(guest, id);
      await dropEverywhere(this.club, guest);
      await deleteAccount(database, guest.id);
      await this.recheck(guest);
    }
  }

  private async putDeck({ id, revision, body }: RequestOf<'put-deck'>): Promise<object> {
    const { database, limits } = this.club;
    const guest = this.caller.signedIn.guest.id;
    if (revision === 0 && (await deckRevisions(database, guest)).length >= limits.decksPerAccount) {
      throw new InputError(`An account keeps at most ${limits.decksPerAccount} decks, counting deleted ones.`);
    }
    if (await putDeck(database, guest, { id, revision, body }))
      return { taken: true, deck: { id, revision: revision + 1, body } };
    const [deck = { id, revision: 0, body: null }] = await decksOf(database, guest, [id]);
    return { taken: false, deck };
  }

  private async ownData(): Promise<object> {
    const { database, ladders } = this.club;
    const { signedIn } = this.caller;
    const { id, name } = signedIn.guest;
    const { since, ratings } = await profileOf(database, ladders, name, signedIn.guest);
    return {
      kind: 'stardeck-account',
      version: 1,
      name,
      since,
      sessions: await sessionsOf(database, signedIn),
      bots: await botsOf(database, id),
      ratings,
      matches: await historyOf(database, ladders, id, true),
      tables: await tablesOf(database, id),
      events: await eventsOf(database, id),
      decks: (await decksOf(database, id)).flatMap(({ body }) => body ?? []),
    };
  }
}
