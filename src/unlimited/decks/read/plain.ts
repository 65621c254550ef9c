/** Text with plain line ends and spaces, and without the invisible marks that copying from a page leaves. */
export function plain(text: string): string {
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b\u200e\u200f\u2060\u00ad]/g, '')
    .replace(/[\u00a0\u2007\u2009\u202f]/g, ' ');
}
