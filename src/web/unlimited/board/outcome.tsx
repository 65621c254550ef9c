import { type ReactNode, useContext } from 'react';
import type { CardRef, Exchange, Harm } from '../../../unlimited/view/shapes.ts';
import { Icon } from '../../kit/icon.tsx';
import { ChoosingContext } from './choosing.ts';

/** What the attack that is being aimed would come to, if made on this card. */
export const useExchange = (ref: CardRef): Exchange | undefined =>
  useContext(ChoosingContext).optionsOn(ref)[0]?.exchange;

const isHarmed = ({ damage, defeated, losesShield }: Harm): boolean => damage > 0 || defeated || losesShield;

/** `whose` names the card, where that is not the one on which this is drawn. */
function HarmDone({ harm, whose, defeat }: { harm: Harm; whose?: string; defeat: string }): ReactNode {
  if (!harm.defeated && !(harm.losesShield && harm.damage === 0)) {
    return (
      <>
        {whose && <span className="whose">{whose} </span>}
        {harm.damage > 0 ? `−${harm.damage}` : '0'}
      </>
    );
  }
  return (
    <>
      <Icon name={harm.defeated ? 'gi:death-skull' : 'gi:broken-shield'} />
      {whose && <span className="whose">{whose}</span>}
      <span className="in-full">{harm.defeated ? defeat : 'Shield'}</span>
    </>
  );
}

interface OutcomeProps {
  exchange: Exchange;
  onBase?: boolean;
  /** How many lines there is room for. If that is too few, it is told in signs alone. */
  lines: number;
}

/** On a defender: what it would suffer, and then what the attacker would. */
export function Outcome({ exchange, onBase = false, lines }: OutcomeProps): ReactNode {
  const { attacker, defender, base, uncertain } = exchange;
  const spills = !onBase && isHarmed(base);
  const inWords = 1 + Number(spills) + Number(isHarmed(attacker)) <= lines;
  return (
    <span className={`pick-preview ${inWords ? 'in-words' : ''}`}>
      <span className="dealt">
        <HarmDone harm={defender} defeat={onBase ? (exchange.eliminates ? 'Out' : 'You win') : 'Defeated'} />
        {uncertain && '*'}
      </span>
      {spills && (
        <span className="dealt spills">
          <HarmDone harm={base} whose="Base" defeat="falls" />
        </span>
      )}
      {isHarmed(attacker) && (
        <span className="taken">
          <HarmDone
            harm={attacker}
            whose={attacker.defeated || attacker.damage > 0 ? 'Yours' : 'Your'}
            defeat="falls"
          />
        </span>
      )}
    </span>
  );
}
