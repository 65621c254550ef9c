import type { Bot } from '../../core/decision.ts';
import type { Realms } from '../realms.ts';
import { easy } from './easy.ts';
import { random } from './random.ts';

export const realmsBots: Readonly<Record<'random' | 'easy', Bot<Realms>>> = { random, easy };
