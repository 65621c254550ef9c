import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { ChatLine, TableView } from '../../protocol/messages.ts';
import { changeSettings, useSettings } from '../settings/settings.ts';
import { useIsNews } from './banners.tsx';
import { ask } from './connection.ts';
import { markRead, useRemembered } from './remembered.ts';
import { useTask } from './use-task.tsx';

function useHeard({ chat, seat }: TableView): readonly ChatLine[] {
  return useSettings().muteChat ? chat.filter((line) => line.seat === seat) : chat;
}

export function useUnread(table: TableView): number {
  const read = useRemembered().read?.[table.id] ?? 0;
  return useHeard(table).filter(({ number, seat }) => number > read && seat !== table.seat).length;
}

export function Chat({ table }: { table: TableView }): ReactNode {
  const { muteChat } = useSettings();
  const lines = useHeard(table);
  const [text, setText] = useState('');
  const list = useRef<HTMLDivElement>(null);
  const task = useTask();
  useEffect(() => {
    if (lines.length > 0) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [lines.length]);
  const last = table.chat.at(-1)?.number;
  // On a phone it is in a drawer, and has been read only once that is opened.
  useEffect(() => {
    if (!list.current || last === undefined) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) return;
      markRead(table.id, last);
      list.current?.scrollTo({ top: list.current.scrollHeight });
    });
    observer.observe(list.current);
    return () => observer.disconnect();
  }, [table.id, last]);
  const say = (event: FormEvent): void => {
    event.preventDefault();
    if (text.trim()) task.run(() => ask({ type: 'chat', table: table.id, text }).then(() => setText('')));
  };
  return (
    <section className="chat" aria-label="Chat">
      <header>
        <h2 className="eyebrow">Chat</h2>
        <button type="button" className="pill" onClick={() => changeSettings({ muteChat: !muteChat })}>
          {muteChat ? 'Unmute' : 'Mute'}
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <div ref={list} role="log" aria-label="Messages" tabIndex={0}>
        {lines.map(({ number, name, text }) => (
          <p key={number}>
            <b>
              <bdi>{name}</bdi>:
            </b>{' '}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      {task.failure}
      {table.seat !== undefined && (
        <form onSubmit={say}>
          <input
            aria-label="Message"
            placeholder="Say something"
            maxLength={300}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <button type="submit" className="button">
            Send
          </button>
        </form>
      )}
    </section>
  );
}

/** On a phone the chat is in a drawer, so another's new line shows over the board for a moment. */
export function ChatNews({ table }: { table: TableView }): ReactNode {
  const line = useHeard(table).findLast(({ seat }) => seat !== table.seat);
  if (!useIsNews(line?.number) || !line) return null;
  return (
    <p className="chat-news" aria-hidden>
      <b>{line.name}:</b> {line.text}
    </p>
  );
}
