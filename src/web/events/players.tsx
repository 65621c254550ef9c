/** Who is in the event, and what an organiser can do for each. */
import { type FormEvent, type ReactNode, useState } from 'react';
import type { EntrantView } from '../../protocol/event-messages.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Menu } from '../kit/menu.tsx';
import { FormDialog } from '../online/form-dialog.tsx';
import { OnlineLink } from '../online/online-link.tsx';
import { useAnswer } from '../online/use-answer.ts';
import { useTask } from '../online/use-task.tsx';
import { BotSelect, useBot } from '../settings/bot-level.tsx';
import { DeckDialog } from './deck-dialog.tsx';
import { EntrantName } from './entrant-name.tsx';
import { readNames } from './names.ts';
import { ListDialog } from './standings.tsx';
import type { OpenEvent } from './use-event.ts';
import { useOrders } from './use-orders.tsx';

interface PlayerProps {
  event: OpenEvent;
  player: EntrantView;
}

function TicketDialog({ event: { view }, player, onClose }: PlayerProps & { onClose: () => void }): ReactNode {
  const { answer, refusal } = useAnswer({ type: 'entry-ticket', event: view.id, entrant: player.id });
  return (
    <Dialog title={`A device for ${player.name}`} onClose={onClose}>
      <p>The phone or tablet that scans this plays as {player.name} from now on. It works once.</p>
      {refusal && <p className="error">{refusal}</p>}
      {answer && (
        <OnlineLink label="Or open this link there" route={`/events/${view.id}/ticket/${answer.ticket}`} withCode />
      )}
    </Dialog>
  );
}

function PlayerRow({ event, player }: PlayerProps): ReactNode {
  const { view, send } = event;
  const { id: entrant, name, kind, builtIn, hasDevice, paper, dropped, deck } = player;
  const { phase, settings, shape, isOrganiser } = view;
  const [open, setOpen] = useState<'ticket' | 'list' | 'deck' | 'name'>();
  const orders = useOrders();
  const close = (): void => setOpen(undefined);
  const isOn = view.next !== undefined;
  const dropping = {
    title: `Drop ${name}?`,
    action: 'Drop',
    warning: 'They stay in the standings and are not paired again. A match that they are in still needs its result.',
  };
  const promoting = {
    title: `Make ${name} a co-organiser?`,
    action: 'Make co-organiser',
    warning: 'They can do all that you can, and read every deck list.',
  };
  const removing = {
    title: `Remove ${name}?`,
    action: 'Remove',
    warning: 'They can join again until the event starts.',
  };
  const items = [
    deck && { label: 'See the deck list', onSelect: () => setOpen('list') },
    isOn &&
      !builtIn && { label: hasDevice ? 'Give another device' : 'Give a device', onSelect: () => setOpen('ticket') },
    isOn && shape.decks === 'brought' && { label: 'Enter a deck list', onSelect: () => setOpen('deck') },
    isOn &&
      settings.play === 'mixed' &&
      hasDevice &&
      kind !== 'bot' && {
        label: paper ? 'Plays on a screen' : 'Plays with real cards',
        onSelect: () => orders.give(() => send({ type: 'amend-entry', entrant, paper: !paper })),
      },
    isOn && !kind && { label: 'Rename', onSelect: () => setOpen('name') },
    hasDevice &&
      kind !== 'bot' && {
        label: 'Make co-organiser',
        onSelect: () => orders.give(() => send({ type: 'add-organiser', entrant }), promoting),
      },
    isOn &&
      dropped && { label: 'Bring back', onSelect: () => orders.give(() => send({ type: 'bring-back', entrant })) },
    isOn &&
      !dropped && {
        label: phase === 'open' ? 'Remove' : 'Drop',
        danger: true,
        onSelect: () => orders.give(() => send({ type: 'drop', entrant }), phase === 'open' ? removing : dropping),
      },
  ].flatMap((item) => item || []);
  const facts = [
    dropped && 'dropped',
    settings.play === 'mixed' && (paper ? 'real cards' : 'screen'),
    !hasDevice && !builtIn && 'no device',
    player.hasDeck && 'list entered',
  ];
  return (
    <li className="entrant-row">
      <span>
        <EntrantName view={view} id={entrant} /> <small className="muted">{facts.filter(Boolean).join(' · ')}</small>
      </span>
      {isOrganiser && items.length > 0 && (
        <Menu items={items}>
          <button type="button" className="button" aria-label={`More for ${name}`}>
            •••
          </button>
        </Menu>
      )}
      {open === 'ticket' && <TicketDialog event={event} player={player} onClose={close} />}
      {open === 'list' && <ListDialog view={view} player={player} onClose={close} />}
      {open === 'deck' && (
        <DeckDialog
          view={view}
          title={`The deck of ${name}`}
          action="Enter this deck"
          submit={(list) => send({ type: 'amend-entry', entrant, deck: list })}
          onClose={close}
        />
      )}
      {open === 'name' && (
        <FormDialog
          title={`Rename ${name}`}
          action="Rename"
          submit={(typed) => send({ type: 'amend-entry', entrant, name: typed('name') })}
          onClose={close}
        >
          <input name="name" aria-label="Name" required defaultValue={name} />
        </FormDialog>
      )}
      {orders.dialog}
    </li>
  );
}

function AddPlayers({ event: { view, send } }: { event: OpenEvent }): ReactNode {
  const { game, play } = view.settings;
  const [text, setText] = useState('');
  const [isAddingBot, setAddingBot] = useState(false);
  const bot = useBot(game);
  const task = useTask(text);
  const add = (event: FormEvent): void => {
    event.preventDefault();
    const names = readNames(text);
    // What has been typed since stays.
    if (names.length > 0)
      task.run(() =>
        send({ type: 'add-players', names }).then(() =>
          setText((now) => (now.startsWith(text) ? now.slice(text.length) : now)),
        ),
      );
  };
  return (
    <>
      <form className="stack" onSubmit={add}>
        <label className="field">
          <span>
            {view.phase === 'open'
              ? 'Add people who have no device: a name, or a list of them'
              : 'Add a late player. Each round missed counts as a loss'}
          </span>
          <textarea
            rows={Math.min(8, text.split('\n').length)}
            placeholder="Ann, Bo, Cy"
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={(event) =>
              event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing && add(event)
            }
          />
        </label>
        {task.failure}
        <div className="row">
          <button type="submit" className="button" disabled={task.busy}>
            Add players
          </button>
          {play !== 'paper' && (
            <button type="button" className="button" onClick={() => setAddingBot(true)}>
              Add a bot
            </button>
          )}
        </div>
      </form>
      {isAddingBot && (
        <DeckDialog
          view={view}
          title="Add a bot"
          action="Add this bot"
          owner="bot"
          submit={(deck) => send({ type: 'add-event-bot', bot, deck })}
          onClose={() => setAddingBot(false)}
        >
          <BotSelect game={game} />
        </DeckDialog>
      )}
    </>
  );
}

export function Players({ event }: { event: OpenEvent }): ReactNode {
  const { entrants, isOrganiser, next, rounds, players } = event.view;
  return (
    <section className="panel stack" aria-label="Players">
      <h2>
        Players <span className="muted">{players}</span>
      </h2>
      {isOrganiser && next && !rounds.at(-1)?.cut && <AddPlayers event={event} />}
      {entrants.length === 0 && <p className="muted">Nobody has entered yet.</p>}
      <ul className="board-list">
        {entrants.map((player) => (
          <PlayerRow key={player.id} event={event} player={player} />
        ))}
      </ul>
    </section>
  );
}
