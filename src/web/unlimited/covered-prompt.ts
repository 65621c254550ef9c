import type { OptionKind, UnlimitedPrompt } from '../../unlimited/view/shapes.ts';

/** Whether these are open can be worked out from the table. An ability may depend on the hand. */
const IN_THE_OPEN: readonly OptionKind[] = ['attack', 'deploy', 'initiative', 'blast', 'plan', 'pass'];

/** As much of a question as anyone at the table may see, so that it can be answered with the hand covered. */
export function coveredPrompt(prompt: UnlimitedPrompt): UnlimitedPrompt | undefined {
  if (prompt.kind === 'defender') return prompt;
  if (prompt.kind !== 'action') return undefined;
  return {
    kind: prompt.kind,
    text: prompt.text,
    hint: 'Attack, or look at your hand to play a card or use an ability.',
    options: prompt.options.filter(({ kind }) => IN_THE_OPEN.includes(kind)),
  };
}
