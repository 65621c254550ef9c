import { expose } from 'comlink';
import { recordOfGame } from '../../sim/game-record.ts';
import { playTask } from '../../sim/task.ts';

const host = { playTask, recordOfGame };

export type SimHost = typeof host;
expose(host);
