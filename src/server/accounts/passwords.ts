/** scrypt, at the strength that OWASP asks for. A stored hash names its own cost, so the cost can be raised. */
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';

/** Node's thread pool also reads the page's files, and each hash takes 32 MB. */
const turns = pLimit(2);

/** The same password may arrive composed from one keyboard and decomposed from another. */
const derive = (password: string, salt: string, cost: number): Promise<Buffer> =>
  turns(
    () =>
      new Promise<Buffer>((resolve, reject) =>
        scrypt(
          password.normalize('NFKC'),
          salt,
          32,
          { N: 2 ** cost, r: 8, p: 3, maxmem: 2 ** (cost + 12) },
          (error, key) => (error ? reject(error) : resolve(key)),
        ),
      ),
  );

export async function hashPassword(password: string, cost: number): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', cost, salt, (await derive(password, salt, cost)).toString('base64url')].join('$');
}

/** Without a `stored` hash it takes as long to say no, so that time does not tell which names exist. */
export async function isPassword(
  password: string,
  stored: string | null | undefined,
  usualCost: number,
): Promise<boolean> {
  const [, cost = usualCost, salt = '', key] = stored?.split('$') ?? [];
  const derived = await derive(password, salt, Number(cost));
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
