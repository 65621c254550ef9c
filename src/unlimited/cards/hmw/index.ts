import { aggression } from './aggression.ts';
import { command } from './command.ts';
import { cunning } from './cunning.ts';
import { leadersAndBases } from './leaders-and-bases.ts';
import { neutral } from './neutral.ts';
import { vigilance } from './vigilance.ts';

export const hmw = { ...leadersAndBases, ...vigilance, ...command, ...aggression, ...cunning, ...neutral };
