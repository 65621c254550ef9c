export const routeOf = (run: string): string => `/limited/${run}`;
