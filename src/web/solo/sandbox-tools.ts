/** The ways back to the editor, and on to a case file or a link, from a position that is being played out. */
import { navigate } from 'wouter/use-hash-location';
import { framesOf } from '../../table/record.ts';
import { loadReplaySupport } from '../games.ts';
import { soloHost } from './solo-client.ts';

export async function editPosition(moment: 'start' | 'now'): Promise<void> {
  const { record } = await soloHost().saved();
  const { positions } = await loadReplaySupport(record.game);
  const latest = moment === 'now' ? framesOf(record).at(-1) : undefined;
  if (positions)
    navigate(await positions.routeTo(latest?.view ?? record.opening, record, latest ? record.steps.length : 0));
}

export async function saveAsCase(): Promise<void> {
  const { record } = await soloHost().saved();
  (await loadReplaySupport(record.game)).positions?.saveCase(record);
}

export async function disputeRoute(): Promise<string | undefined> {
  const { record } = await soloHost().saved();
  return (await loadReplaySupport(record.game)).positions?.disputeRoute(record);
}
