import { cardLink, type Text } from '../../core/text.ts';
import { factsById } from '../cards/all-facts.ts';
import type { UnlimitedOption } from './shapes.ts';

/** An option as part of a line of play. An ability is known by its card, where a prompt gives its whole text. */
export function briefly({ kind, label, card }: UnlimitedOption): Text {
  if (!card || (kind !== 'ability' && kind !== 'trigger' && kind !== 'deploy')) return label;
  const name = cardLink(card.id, factsById.get(card.id)?.title ?? card.id);
  return { ability: `Use ${name}’s ability`, trigger: `Resolve ${name}’s ability`, deploy: `Deploy ${name}` }[kind];
}
