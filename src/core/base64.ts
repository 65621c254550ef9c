import { toUint8Array } from 'js-base64';

/** Takes either alphabet, and a plus that a query string turned into a space. Undefined when it is not base64. */
export function fromBase64(code: string): Uint8Array | undefined {
  try {
    return toUint8Array(code.replaceAll(' ', '+'));
  } catch {
    return undefined;
  }
}
