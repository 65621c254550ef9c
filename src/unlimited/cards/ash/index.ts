export const ash = {};
