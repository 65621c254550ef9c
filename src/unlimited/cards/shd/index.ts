export const shd = {};
