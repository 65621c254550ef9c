/** Compositions that cards of several aspects share. */
import { Experience, give } from '../../terms/index.ts';
import type { Effect, Target } from '../../terms/shapes.ts';

export const train = (target: Target): Effect => give(1, Experience, target);
