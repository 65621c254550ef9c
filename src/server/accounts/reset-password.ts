import { randomBytes } from 'node:crypto';
import { InputError } from '../../core/input-error.ts';
import { LIMITS } from '../limits.ts';
import { accountNamed, setPassword } from '../storage/accounts.ts';
import { openBesideServer, type Whereabouts } from '../storage/open.ts';
import { hashPassword } from './passwords.ts';

/** Gives an account a random password, and ends its sessions. A server may be running. */
export async function resetPassword(where: Whereabouts, name: string): Promise<{ name: string; password: string }> {
  const [database, account] = await openBesideServer(where, (opened) => accountNamed(opened, name));
  try {
    if (!account) throw new InputError(`There is no account called ${name}.`);
    if (account.owner !== null) throw new InputError(`${name} is a bot. Its owner can make it a new token.`);
    const password = randomBytes(8)
      .toString('hex')
      .replace(/.{4}(?!$)/g, '$&-');
    await setPassword(database, account.guest.id, await hashPassword(password, LIMITS.passwordCost));
    return { name: account.guest.name, password };
  } finally {
    await database.close();
  }
}
