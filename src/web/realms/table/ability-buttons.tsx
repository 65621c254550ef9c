import { type ReactNode, useContext, useState } from 'react';
import { plainText } from '../../../core/text.ts';
import type { Card, Line } from '../../../realms/card.ts';
import type { RealmsOption } from '../../../realms/view/shapes.ts';
import { Confirm } from '../../kit/dialog.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import { LineText } from '../card-face.tsx';
import { ControlsContext } from './controls.ts';

interface AbilityButtonsProps {
  card: Card;
  line: Line;
  option: RealmsOption;
  say: (text: string) => string;
}

/** An ability that can be used now. One that offers a choice has a button for each side of it. */
export function AbilityButtons({ card, line, option, say }: AbilityButtonsProps): ReactNode {
  const { send } = useContext(ControlsContext);
  const [asking, setAsking] = useState(false);
  const effect = card.abilities[line.ability ?? -1]?.effect;
  const scraps = line.kind === 'scrap' || effect?.scrapsItself;
  const modes = scraps ? [] : (effect?.modes ?? []);
  if (modes.length > 0) {
    return (
      <span className="realms-choice">
        {modes.map(({ key, label }) => (
          <button
            key={key}
            type="button"
            className={`realms-line usable ${line.kind}`}
            aria-label={`Use ${card.name}: ${plainText(label)}`}
            data-answer={`${option.key} ${key}`}
            data-second={key}
            onClick={() => send(option.key, key)}
          >
            <LineText line={{ ...line, factions: [], text: say(label) }} />
          </button>
        ))}
      </span>
    );
  }
  // A finger that was meant for the card's other ability must not cost the card.
  const isRisky =
    scraps && (card.abilities.length > 1 || line.kind !== 'scrap') && matchMedia('(pointer: coarse)').matches;
  return (
    <>
      <button
        type="button"
        className={`realms-line usable ${scraps ? 'scrap' : line.kind}`}
        aria-label={plainText(option.label)}
        data-answer={option.key}
        onClick={() => (isRisky ? setAsking(true) : send(option.key))}
      >
        <LineText line={{ ...line, text: say(line.text) }} />
      </button>
      {asking && (
        <Confirm
          title={`Scrap ${card.name}?`}
          action="Scrap it"
          answer={option.key}
          onConfirm={() => send(option.key)}
          onClose={() => setAsking(false)}
        >
          <RichText text={`${line.text} The card leaves your deck.`} />
        </Confirm>
      )}
    </>
  );
}
