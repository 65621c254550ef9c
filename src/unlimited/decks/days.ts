/** Calendar days, with no time and no zone. */

/** As `2026-11-09`, so that days compare as text. */
export type Day = string;

/** By the local clock. */
export function today(): Day {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && (new Date(text).toJSON()?.startsWith(text) ?? false);

const LONG = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** "9 November 2026". */
export const dayInWords = (day: Day): string => LONG.format(new Date(day));
