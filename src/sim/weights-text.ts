/** Weights in base64, as they travel in a lane's JSON. */
import { fromUint8Array, toUint8Array } from 'js-base64';
import { readWeights, type Weights, writeWeights } from '../bots/network/weights.ts';

export const weightsAsText = (weights: Weights): string => fromUint8Array(writeWeights(weights));
export const weightsFromText = (text: string): Weights => readWeights(toUint8Array(text));
