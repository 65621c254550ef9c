/** All of the library that plays games. The build makes one module of it, which V8 runs faster than hundreds. */
export { encode, encodingColumns } from './encoding.ts';
export { resumeRealms, startRealms } from './realms.ts';
export { realmsCard, realmsCards } from './realms-cards.ts';
export { parseDeck, resumeUnlimited, startUnlimited } from './unlimited.ts';
export { unlimitedCard, unlimitedCards } from './unlimited-cards.ts';
