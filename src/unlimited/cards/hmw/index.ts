export const hmw = {};
