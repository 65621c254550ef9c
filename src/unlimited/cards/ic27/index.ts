export const ic27 = {};
