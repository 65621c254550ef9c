export const ts26 = {};
