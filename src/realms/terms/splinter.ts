/** The Lost Fleet's shards, three of which are discarded from play for an ability. */
import { does, listed } from '../../core/text.ts';
import type { Effect } from '../card.ts';
import { type Context, named, outcome } from '../rules/context.ts';
import type { InPlay } from '../rules/state.ts';
import { announce } from '../rules/triggers.ts';
import { effect, runAloud } from './effect.ts';

const SET = 3;

/** Stand-ins are taken last, which keeps the most sets open. A copy of a shard was not played as one. */
function setWith({ player, entry }: Pick<Context, 'player' | 'entry'>): InPlay[] {
  if (!entry || entry.face !== entry.card) return [];
  const alike = player.inPlay.filter(({ card }) => card === entry.card);
  return [...alike, ...player.inPlay.filter(({ card }) => card.standsIn)].slice(0, SET);
}

export function splintering(reward: Effect): Effect {
  const run = (context: Context): number => {
    const { host, player } = context;
    const set = setWith(context);
    player.inPlay = player.inPlay.filter((entry) => !set.includes(entry));
    player.discard.push(...set.map(({ card }) => card));
    host.log?.(
      outcome(`${does(player.seat, 'discard')} ${listed(set.map(({ card }) => named(card)))} from play`, 'splinter'),
    );
    runAloud(reward, context);
    announce(context, 'splinter');
    return 0;
  };
  return effect(reward.text, run, {
    yields: reward.yields,
    mustScrap: reward.mustScrap,
    needs: { text: `you have ${SET} such shards in play`, holds: (context) => setWith(context).length === SET },
  });
}
