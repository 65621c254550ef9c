/** A table that is filling. */
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Seat } from '../../core/rules.ts';
import type { TableView } from '../../protocol/messages.ts';
import { Page } from '../kit/page.tsx';
import { BotSelect, useBot } from '../settings/bot-level.tsx';
import { Chat } from './chat.tsx';
import { ask } from './connection.ts';
import { useOffer } from './offers.ts';
import { ConnectionBanner } from './online-gate.tsx';
import { OnlineLink } from './online-link.tsx';
import { PlayerName } from './player-name.tsx';
import { useDeck } from './use-deck.tsx';
import { useName } from './use-name.tsx';
import { useTask } from './use-task.tsx';
import { termsInWords } from './wording.ts';

export function WaitingRoom({ table }: { table: TableView }): ReactNode {
  const { id, terms, seats, isHost, invited, kinds } = table;
  const [, navigate] = useLocation();
  const name = useName();
  const offer = useOffer(terms.game);
  const deck = useDeck(terms.game, terms.variant);
  const botDeck = useDeck(terms.game, terms.variant, 'bot');
  const bot = useBot(terms.game);
  const task = useTask(deck.value, botDeck.value);
  const seated = table.seat !== undefined;

  const button = (label: string, job: () => Promise<unknown>, look = ''): ReactNode => (
    <button key={label} type="button" className={`button ${look}`} disabled={task.busy} onClick={() => task.run(job)}>
      {label}
    </button>
  );
  const sit = async (seat: Seat): Promise<void> => {
    await name.settle();
    await ask({ type: 'sit', table: id, seat, deck: await deck.written() });
  };
  const leave = async (): Promise<void> => {
    await ask({ type: 'leave', table: id });
    navigate('/online');
  };
  const addBots = async (free: readonly Seat[]): Promise<void> => {
    for (const seat of free) await ask({ type: 'seat-bot', table: id, seat, bot, deck: await botDeck.written() });
  };
  const freeSeats = [...seats.keys()].filter((seat) => !seats[seat]);
  const actionsFor = (seat: Seat): ReactNode => {
    if (seat === table.seat) return button(isHost ? 'Close table' : 'Leave', leave);
    if (seats[seat]) return isHost && button('Remove', () => ask({ type: 'unseat', table: id, seat }));
    const decline = () => ask({ type: 'decline', table: id }).then(() => navigate('/online'));
    if (invited) return [button('Accept', () => sit(seat), 'primary'), button('Decline', decline)];
    if (!seated) return button('Take this seat', () => sit(seat), 'primary');
    return (
      isHost && (
        <>
          <BotSelect game={terms.game} />
          {button('Add bot', () => addBots([seat]))}
        </>
      )
    );
  };

  let title = seated ? 'Waiting for players' : 'Join this table';
  if (invited) title = `${table.names[0]} challenges ${invited.name}`;
  return (
    <Page title={title}>
      <ConnectionBanner />
      <p className="muted">
        {termsInWords(table)} · {terms.listed ? 'Public' : 'Private'}
        {!terms.spectators && ' · No spectators'}
      </p>
      <div className="online-lobby">
        <section className="panel stack" aria-label="Seats">
          {!seated && (
            <div className="online-fields">
              {name.field}
              {deck.field}
            </div>
          )}
          {[...seats.entries()].map(([seat, sitter]) => (
            <div key={seat} className="online-row">
              <p>
                <small className="muted">
                  {[`Seat ${seat + 1}`, offer.roleOf?.(terms.variant, seat)].filter(Boolean).join(' · ')}
                </small>
                {sitter ? (
                  <b>
                    <PlayerName name={sitter.name} kind={kinds?.[seat]} />
                    {seat === table.seat ? ' (you)' : sitter.away && ' (away)'}
                  </b>
                ) : (
                  <span className="muted">Free</span>
                )}
              </p>
              {actionsFor(seat)}
            </div>
          ))}
          {isHost && freeSeats.length > 1 && button('Fill the free seats with bots', () => addBots(freeSeats))}
          {isHost && botDeck.field}
          {task.failure}
          <p className="muted">The game starts when every seat is taken.</p>
        </section>
        {seated && (
          <section className="panel stack" aria-label="Invitation">
            <OnlineLink withCode label="Send this link to invite someone" route={`/online/table/${id}`} />
            <Chat table={table} />
          </section>
        )}
      </div>
    </Page>
  );
}
