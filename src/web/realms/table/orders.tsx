/** A line of what holds all game: the scenario, the player's commander, and their missions with how near each is. */
import './orders.css';
import type { ReactNode } from 'react';
import type { MissionView, PlayerView, RealmsView } from '../../../realms/view/shapes.ts';
import { Icon, type IconName } from '../../kit/icon.tsx';
import { cardOf } from '../card-face.tsx';
import { useCardSheet } from './card-sheet.tsx';
import { useOptions } from './controls.ts';

function Chip({
  id,
  icon,
  kind,
  children,
}: {
  id: string;
  icon: IconName;
  kind: string;
  children?: ReactNode;
}): ReactNode {
  const { peek, open, sheet } = useCardSheet(id, []);
  return (
    <>
      <button type="button" className="pill" onClick={open} {...peek}>
        <Icon name={icon} />
        <span className="visually-hidden">{kind}: </span>
        <span className="realms-order-name">{cardOf(id).name}</span>
        {children}
      </button>
      {sheet}
    </>
  );
}

function Mission({ card, progress, steps }: MissionView): ReactNode {
  const { options, send } = useOptions({ kind: 'mission', card });
  const { peek } = useCardSheet(card, []);
  const [option] = options;
  return option ? (
    <button type="button" className="pill ready" data-answer={option.key} onClick={() => send(option.key)} {...peek}>
      Complete {cardOf(card).name}
    </button>
  ) : (
    <Chip id={card} icon="gi:crosshair" kind="Mission">
      <span className="realms-order-goal">{cardOf(card).goal?.text}</span>
      <b>
        {progress}/{steps}
      </b>
    </Chip>
  );
}

export function Orders({ view: { scenario }, player }: { view: RealmsView; player: PlayerView }): ReactNode {
  const { commander, missions = [], completed = [] } = player;
  if (!scenario && !commander && missions.length + completed.length === 0) return null;
  return (
    <section className="realms-orders" aria-label="Scenario, commander and missions">
      {scenario && (
        <Chip id={scenario} icon="gi:galaxy" kind="Scenario">
          <span className="realms-order-goal">
            {cardOf(scenario)
              .lines.map(({ text }) => text)
              .join(' ')}
          </span>
        </Chip>
      )}
      {commander && <Chip id={commander} icon="gi:captain-hat-profile" kind="Commander" />}
      {completed.map((id) => (
        <Chip key={id} id={id} icon="gi:check-mark" kind="Mission completed" />
      ))}
      {missions.map((mission) => (
        <Mission key={mission.card} {...mission} />
      ))}
    </section>
  );
}
