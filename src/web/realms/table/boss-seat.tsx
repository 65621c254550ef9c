/** The boss of a challenge, where an opponent would sit: its authority, its script and its last turn. */
import './boss.css';
import { type ReactNode, useState } from 'react';
import { capitalized, counted } from '../../../core/text.ts';
import { factionNames } from '../../../realms/card.ts';
import type { BossView } from '../../../realms/view/shapes.ts';
import { SceneArt } from '../../art/scene-art.tsx';
import { Confirm, Dialog } from '../../kit/dialog.tsx';
import { Icon } from '../../kit/icon.tsx';
import { pictureFor } from '../art.ts';
import { cardOf } from '../card-face.tsx';
import { FACTIONS } from '../factions.ts';
import { Authority } from './authority.tsx';
import { BossMoves } from './boss-moves.tsx';
import { useCardSheet } from './card-sheet.tsx';
import { useOptions } from './controls.ts';
import { BOSS } from './happenings.ts';
import { Piles } from './piles.tsx';
import { attackWords } from './shortcuts.ts';

function threatOf({ card, authority, turnsAway, devoured }: BossView): string {
  if (authority <= 0) return 'Defeated';
  const when = turnsAway > 1 ? `Moves after ${counted(turnsAway, 'turn')}` : 'Moves next';
  return cardOf(card).script?.devours ? `${when}, with ${devoured.length + 1}\u00a0combat` : when;
}

function Script({ card }: { card: string }): ReactNode {
  return (
    <ul className="realms-script" aria-label="What it does for each faction turned up">
      {[...(cardOf(card).script?.deeds ?? [])].flatMap(([faction, { text }]) =>
        factionNames(faction).map((name) => (
          <li key={name}>
            <span style={{ color: FACTIONS[name].color }} title={name}>
              <Icon name={FACTIONS[name].icon} />
              <span className="visually-hidden">{name}: </span>
            </span>
            {capitalized(text)}
          </li>
        )),
      )}
    </ul>
  );
}

function LastTurn({ boss }: { boss: BossView }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="pill" onClick={() => setOpen(true)}>
        Last turn
      </button>
      {open && (
        <Dialog title={`${cardOf(boss.card).name}: last turn`} onClose={() => setOpen(false)}>
          <BossMoves moves={boss.lastTurn} />
        </Dialog>
      )}
    </>
  );
}

export function BossSeat({ boss }: { boss: BossView }): ReactNode {
  const card = cardOf(boss.card);
  const { authority, devoured, difficulty, lastTurn } = boss;
  const { peek, open, sheet } = useCardSheet(card.id, []);
  const { options, send } = useOptions({ kind: 'attack-boss' });
  return (
    <section
      className={`realms-seat foe realms-boss ${authority > 0 ? '' : 'out'}`}
      aria-label={card.name}
      data-seat={BOSS}
    >
      <div className="realms-who">
        <button
          type="button"
          className="realms-status"
          title={`${capitalized(difficulty)}: see what it does`}
          onClick={open}
          {...peek}
        >
          <span className="realms-portrait">
            <SceneArt picture={pictureFor(card)} />
          </span>
          <Authority player={{ authority, guarded: false }} seats={[BOSS]} />
          <span className="realms-names">
            <b>{card.name}</b>
            <small>{threatOf(boss)}</small>
          </span>
        </button>
        {sheet}
      </div>
      <div className="realms-boss-piles">
        {devoured.length > 0 && (
          <Piles title={card.name} piles={[{ name: 'Eaten', size: devoured.length, cards: devoured }]} />
        )}
        {lastTurn.length > 0 && <LastTurn boss={boss} />}
      </div>
      <Script card={card.id} />
      <div className="realms-moves">
        {options.map(({ key, damage = 0 }) => (
          <button key={key} type="button" className="button attack" data-answer={key} onClick={() => send(key)}>
            {attackWords(damage, boss)}
          </button>
        ))}
      </div>
    </section>
  );
}

export function NewRowButton(): ReactNode {
  const { options, send } = useOptions({ kind: 'new-row' });
  const [asking, setAsking] = useState(false);
  return options.map(({ key }) => (
    <span key={key}>
      <button type="button" className="pill realms-new-row" data-answer={key} onClick={() => setAsking(true)}>
        New row
      </button>
      {asking && (
        <Confirm
          title="Deal a new trade row?"
          action="Deal it"
          onConfirm={() => send(key)}
          onClose={() => setAsking(false)}
        >
          Every card in the row is scrapped. The players can do this once in a challenge.
        </Confirm>
      )}
    </span>
  ));
}
