import './choose-cards.css';
import type { ComponentType, ReactNode } from 'react';
import { Dialog } from '../../kit/dialog.tsx';
import { changeSettings, useSettings } from '../../settings/settings.ts';
import { CardFace } from './card-face.tsx';

const SAMPLE = 'darth-vader-commanding-the-first-legion';

/** Asks, once in this browser, which kind of card to show. A printed one cannot be fetched yet, so it is sketched. */
export function ChooseCards(): ReactNode {
  const { printedCards, cardsChosen } = useSettings();
  if (printedCards || cardsChosen) return null;
  const choose = (printed: boolean) => (): void => changeSettings({ printedCards: printed, cardsChosen: true });
  return (
    <Dialog title="Which cards would you like?" onClose={choose(false)}>
      <div className="card-kinds">
        <button type="button" onClick={choose(false)}>
          <span aria-hidden>
            <CardFace id={SAMPLE} />
          </span>
          <b>Stardeck’s cards</b>
          <small className="muted">Our own pictures. They work offline.</small>
        </button>
        <button type="button" onClick={choose(true)}>
          <span aria-hidden className="printed-sketch">
            <span>Darth Vader</span>
            <span>The publisher’s art, as on your own cards</span>
            <span />
          </span>
          <b>The printed cards</b>
          <small className="muted">Fetched from swu-db.com, which sees your address.</small>
        </button>
      </div>
      <p className="muted">You can change this in Settings.</p>
    </Dialog>
  );
}

export const choosingCards =
  <Props extends object>(Table: ComponentType<Props>) =>
  (props: Props): ReactNode => (
    <>
      <Table {...props} />
      <ChooseCards />
    </>
  );
