/** What `stardeck tune` and `stardeck sideboard` do. */
import { at } from '../../core/at.ts';
import { decodeText } from '../../core/decode-text.ts';
import { InputError } from '../../core/input-error.ts';
import { readCandidates } from '../../sim/lab/candidates.ts';
import {
  plansOfSideboarding,
  type SideboardPlan,
  sideboardingInquiry,
  startSideboarding,
  verdictOnPlan,
} from '../../sim/lab/sideboarding.ts';
import { type Swap, swapText } from '../../sim/lab/swaps.ts';
import {
  ABOUT_IDLE,
  measuredOf,
  startTuning,
  type Tuning,
  tuningInquiry,
  usualScore,
  verdictOnSwaps,
} from '../../sim/lab/tuning.ts';
import { gainIntervalText, gainText } from '../../sim/rate.ts';
import { type Entry, LARGEST_INPUT } from '../../unlimited/decks/deck-list.ts';
import { nameOf } from '../../unlimited/decks/lookup.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { readInputFile } from '../input-file.ts';
import { type ListedDeck, namedDeck } from '../sim/named-deck.ts';
import { columns, whole } from '../sim/report-text.ts';
import type { LabFlags, TuneFlags } from './commands.ts';
import { fieldNamed, inquire, termsOf } from './inquire.ts';

async function candidatesIn(path: string, deck: Deck): Promise<Entry[]> {
  try {
    const { spares, warnings } = readCandidates(decodeText(await readInputFile(path, LARGEST_INPUT)), deck);
    for (const warning of warnings) console.error(`warning: ${path}: ${warning}`);
    return spares;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

function sideboardOf(source: string, { list }: ListedDeck, advice = ''): readonly Entry[] {
  if (list.sideboard.length === 0) throw new InputError(`${source}: It has no sideboard.${advice}`);
  return list.sideboard;
}

const withNames = (swap: Swap) => ({ ...swap, outName: nameOf(swap.out), inName: nameOf(swap.in) });

function swapsText(tuning: Tuning): string {
  const measured = measuredOf(tuning);
  const rows = measured.map((each) => [
    `${swapText(at(each.swaps, 0))}${each.idle ? ' *' : ''}`,
    ...[gainText(each.gain), gainIntervalText(each), whole(each.games)],
  ]);
  const table = columns([['Likeliest first, on fresh shuffles', 'Points gained', '95% interval', 'Games'], ...rows]);
  const notes = measured.some(({ idle }) => idle) ? [`* ${ABOUT_IDLE}`] : [];
  return [...(rows.length > 0 ? [table] : []), ...notes, verdictOnSwaps(measured)].join('\n\n');
}

export async function tune(source: string, opponents: readonly string[], flags: TuneFlags): Promise<void> {
  const terms = termsOf(flags);
  const own = await namedDeck(source);
  const { deck } = own;
  const spares = flags.candidates
    ? await candidatesIn(flags.candidates, deck)
    : sideboardOf(source, own, ' Give the cards to try with --candidates.');
  const field = await fieldNamed(opponents);
  await inquire(tuningInquiry, startTuning({ deck, spares, field, goal: 'swaps' }, terms), flags, {
    json: (tuning) => ({
      swaps: measuredOf(tuning).map(({ swaps, ...measure }) => ({ ...withNames(at(swaps, 0)), ...measure })),
      verdict: verdictOnSwaps(measuredOf(tuning)),
      unchanged: usualScore(tuning),
    }),
    text: (_, tuning) => swapsText(tuning),
  });
}

function planText(plan: SideboardPlan): string {
  const figures = plan.swaps.length > 0 ? `: ${gainText(plan.gain)} points (${gainIntervalText(plan)})` : '';
  const swaps = plan.swaps.map((swap) => `  ${swapText(swap)}`);
  return [`Against ${plan.opponent}`, ...swaps, `  ${verdictOnPlan(plan)}${figures}.`].join('\n');
}

export async function planSideboard(source: string, opponents: readonly string[], flags: LabFlags): Promise<void> {
  const terms = termsOf(flags);
  const own = await namedDeck(source);
  const question = { deck: own.deck, spares: sideboardOf(source, own) };
  await inquire(sideboardingInquiry, startSideboarding(question, await fieldNamed(opponents), terms), flags, {
    json: (state) => ({
      plans: plansOfSideboarding(state).map((plan) => ({ ...plan, swaps: plan.swaps.map(withNames) })),
    }),
    text: ({ plans }) => plans.map(planText).join('\n\n') || 'No plan has been measured yet.',
  });
}
