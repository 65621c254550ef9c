import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { ChatLine, TableView } from '../../protocol/messages.ts';
import { changeSettings, useSettings } from '../settings/settings.ts';
import { ask } from './connection.ts';
import { useTask } from './use-task.tsx';

const NEWS_MS = 6000;

function useHeard({ chat, seat }: TableView): readonly ChatLine[] {
  return useSettings().muteChat ? chat.filter((line) => line.seat === seat) : chat;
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
  const [old, setOld] = useState(line?.number);
  const number = line?.number;
  useEffect(() => {
    const timer = setTimeout(() => setOld(number), NEWS_MS);
    return () => clearTimeout(timer);
  }, [number]);
  if (!line || number === old) return null;
  return (
    <p className="chat-news" aria-hidden>
      <b>{line.name}:</b> {line.text}
    </p>
  );
}
