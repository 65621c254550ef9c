export const lof = {};
