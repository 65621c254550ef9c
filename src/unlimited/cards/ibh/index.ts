export const ibh = {};
