/** Something that a user gave us is wrong. The message names the cause and can be shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** The library and the simulators are bundles, each of which throws its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): value is InputError {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must keep the usual test.
    if (this !== InputError) return Object.prototype.isPrototypeOf.call(this.prototype, Object(value));
    return value instanceof Error && value.name === 'InputError';
  }
}
