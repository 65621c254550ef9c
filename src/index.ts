/** The package's public API. See docs/api.md. */
export type { Game } from './api/game.ts';
export { type RealmsSettings, startRealms } from './api/realms.ts';
export { parseDeck, startUnlimited, type UnlimitedSettings } from './api/unlimited.ts';
export { InputError } from './core/input-error.ts';
export type { Result, Seat, Viewer } from './core/rules.ts';
export { plainText } from './core/text.ts';
export type { RealmsOption, RealmsPrompt, RealmsView } from './realms/view/shapes.ts';
export type { Deck } from './unlimited/setup.ts';
export type { UnlimitedOption, UnlimitedPrompt, View as UnlimitedView } from './unlimited/view/shapes.ts';
