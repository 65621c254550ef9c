/** The present moment for a file's name, in UTC: `2026-05-04-183000`. */
export const fileStamp = (): string => new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
