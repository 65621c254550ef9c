import { hash, randomBytes } from 'node:crypto';
import type { DeriveSeed } from '../table/table.ts';

/** 128 bits in 22 characters: knowing a private table's id is what lets a person in. */
export const newId = (): string => randomBytes(16).toString('base64url');

export const newToken = (): string => randomBytes(32).toString('base64url');

/** A token is random, so a fast hash is enough. */
export const hashOf = (token: string): string => hash('sha256', token, 'base64url');

/** No step's seed tells anything of another's, yet a step that is taken back meets the same chance again. */
export const deriveSeed: DeriveSeed = (seed, use) => hash('sha256', `${seed} ${use}`, 'base64url').slice(0, 22);

/** Enough of an id to find a table in the database, and too little to open it. */
export const forLog = (id: string): string => id.slice(0, 6);
