import { imperials } from './imperials.ts';
import { rebels } from './rebels.ts';

export const ibh = { ...rebels, ...imperials };
