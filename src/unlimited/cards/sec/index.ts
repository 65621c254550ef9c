export const sec = {};
