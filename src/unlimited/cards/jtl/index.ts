export const jtl = {};
