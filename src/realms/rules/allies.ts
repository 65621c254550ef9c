/** Ally abilities. Once unlocked, one stays usable for the turn, even if the partner leaves play. */
import type { Ability, Factions } from '../card.ts';
import type { InPlay, Player } from './state.ts';

function partners(player: Player, entry: InPlay, factions: Factions): number {
  let count = 0;
  const { inPlay, tally } = player;
  for (let i = 0; i < inPlay.length; i++) {
    const other = inPlay[i] as InPlay;
    if (other !== entry && (other.factions | other.face.allyOf) & factions) count++;
  }
  for (let i = 0; i < tally.heroAllies.length; i++) if ((tally.heroAllies[i] as Factions) & factions) count++;
  for (let i = 0; i < tally.phantoms.length; i++) if ((tally.phantoms[i] as Factions) & factions) count++;
  return count;
}

/** To be called whenever the player gains a card in play that has a faction or an ally ability. */
export function unlockAllies(player: Player): void {
  for (let i = 0; i < player.inPlay.length; i++) {
    const entry = player.inPlay[i] as InPlay;
    if ((entry.face.allyAbilities & ~entry.unlocked) === 0) continue;
    const { abilities } = entry.face;
    for (let j = 0; j < abilities.length; j++) {
      const { kind, bit, factions } = abilities[j] as Ability;
      if (entry.unlocked & bit) continue;
      if (partners(player, entry, factions) >= (kind === 'double-ally' ? 2 : 1)) entry.unlocked |= bit;
    }
  }
}

/** How many cards of a faction the player has played this turn. A copy counts only as what it was played as. */
export function playedOf({ tally }: Player, factions: Factions): number {
  const printed = tally.played.filter((card) => card.factions & factions).length;
  return printed + tally.pickedFactions.filter((picked) => picked & factions).length;
}

/** How many cards of a faction the player has in play. An ally that a hero gave is not one, nor is Mech World of all. */
export function inPlayOf({ inPlay, tally }: Player, factions: Factions): number {
  let count = 0;
  for (const entry of inPlay) if (entry.factions & factions) count++;
  for (const phantom of tally.phantoms) if (phantom & factions) count++;
  return count;
}

export const baseFactions = ({ inPlay }: Player): Factions =>
  inPlay.reduce((all, { card, factions }) => (card.isBase ? all | factions : all), 0);
