import { adopt, client } from '../online/connection.ts';
import { currentToken, formerToken, keepToken } from '../online/token.ts';

const BROWSERS = [
  ['Edg', 'Edge'],
  ['Firefox|FxiOS', 'Firefox'],
  ['Chrome|CriOS', 'Chrome'],
  ['Safari', 'Safari'],
] as const;
const SYSTEMS = [
  ['Android', 'Android'],
  ['iPhone', 'iPhone'],
  ['iPad', 'iPad'],
  ['Windows', 'Windows'],
  ['Mac', 'Mac'],
  ['Linux', 'Linux'],
] as const;

/** "Firefox on Android": enough to know a session by. */
export function deviceName(): string {
  const find = (names: readonly (readonly [string, string])[]) =>
    names.find(([pattern]) => new RegExp(pattern).test(navigator.userAgent))?.[1];
  return `${find(BROWSERS) ?? 'A browser'} on ${find(SYSTEMS) ?? 'some device'}`;
}

/** A guest who was playing in this browser is kept, and comes back on signing out. */
export function signInWith(token: string): void {
  const { guest } = client.connection;
  adopt(token, guest && !guest.kind ? currentToken() : formerToken());
}

export function forgetAccount(): void {
  keepToken(formerToken());
  void client.open();
}
