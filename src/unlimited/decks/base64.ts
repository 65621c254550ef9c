/** Text in base64, as links carry it. */

export const toBase64Url = (text: string): string =>
  btoa(String.fromCharCode(...new TextEncoder().encode(text)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** Takes either alphabet, and a plus that a query string turned into a space. Undefined when it is not base64. */
export function fromBase64(code: string): Uint8Array | undefined {
  try {
    return Uint8Array.from(atob(code.replace(/[- ]/g, '+').replaceAll('_', '/').replaceAll('=', '')), (byte) =>
      byte.charCodeAt(0),
    );
  } catch {
    return undefined;
  }
}
