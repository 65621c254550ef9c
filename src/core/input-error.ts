/** Something that a user gave us is wrong. The message names the cause and can be shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
