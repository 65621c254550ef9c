import type { Text } from '../../../core/text.ts';
import { factsById } from '../../../unlimited/cards/all-facts.ts';
import type { Facts } from '../../../unlimited/facts.ts';

export function faceOf(id: string): { facts: Facts; text: Text[]; backText: Text[]; keywords: string[] } {
  const facts = factsById.get(id);
  if (!facts) throw new Error(`No card "${id}"`);
  return { facts, text: [], backText: [], keywords: [] };
}
