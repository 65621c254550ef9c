import './packs.css';
import type { ReactNode } from 'react';
import { at } from '../../../../core/at.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { SET_RECORDS } from '../../../../unlimited/decks/sets.ts';
import type { BoosterSet } from '../../../../unlimited/limited/booster-sets.ts';
import { sheetsOf } from '../../../../unlimited/limited/boosters.ts';
import { tintOf } from '../../card/art.ts';
import { CardArt } from '../../card/card-art.tsx';

/** A sealed pack, as wide as its container. Packs of one set have several pictures, which `number` chooses among. */
export function Booster({ set, number = 0 }: { set: BoosterSet; number?: number }): ReactNode {
  const { special, rare } = sheetsOf(set).leaders;
  const faces = [...special, ...rare];
  const face = at(faces, number % faces.length);
  return (
    <span className={`booster ${tintOf(factsOf(face))}`}>
      <span className="booster-top" />
      <span className="booster-body">
        <span className="art">
          <CardArt id={face} />
        </span>
        <b>{set}</b>
        <span>{SET_RECORDS[set].name}</span>
      </span>
    </span>
  );
}
