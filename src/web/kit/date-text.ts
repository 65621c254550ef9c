const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A time in milliseconds since 1970, as the reader writes dates. One from a file may be out of range. */
export const dateText = (time: number): string => (new Date(time).toJSON() ? FORMAT.format(time) : 'an unknown date');
