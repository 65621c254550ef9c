export const twi = {};
