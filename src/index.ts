/** The package's public API. See docs/api.md. */
export type { Encoding } from './agents/encoding/encoding.ts';
export type { Agent, Game, Turn } from './agents/types.ts';
export {
  encode,
  encodingColumns,
  parseDeck,
  realmsCard,
  realmsCards,
  resumeRealms,
  resumeUnlimited,
  startRealms,
  startUnlimited,
  unlimitedCard,
  unlimitedCards,
} from './api/library.ts';
export type { RealmsAgent, RealmsSettings } from './api/realms.ts';
export type { RealmsCard } from './api/realms-cards.ts';
export type { UnlimitedAgent, UnlimitedSettings } from './api/unlimited.ts';
export type { UnlimitedCard } from './api/unlimited-cards.ts';
export { InputError } from './core/input-error.ts';
export type { Result, Seat, Viewer } from './core/rules.ts';
export { plainText } from './core/text.ts';
export { Client, ConnectionLost } from './protocol/client.ts';
export type { TableView } from './protocol/messages.ts';
export { RemoteTable } from './protocol/remote-table.ts';
export { PROTOCOL_VERSION } from './protocol/version.ts';
export type { RealmsOption, RealmsPrompt, RealmsView } from './realms/view/shapes.ts';
export type { GameRecord } from './table/record.ts';
export type { Deck } from './unlimited/setup.ts';
export type { UnlimitedOption, UnlimitedPrompt, View as UnlimitedView } from './unlimited/view/shapes.ts';
