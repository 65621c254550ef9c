/** Where a programmer starts. The manual has the rest. */
import './programming.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Page } from '../kit/page.tsx';

const WAYS: readonly { title: string; about: ReactNode; command: string }[] = [
  {
    title: 'Write a bot',
    about: 'It gets the view and the options that a person gets, and picks one. It can copy the game to look ahead.',
    command: 'npx stardeck sim unlimited sor-luke sor-darth --bots ./examples/search-agent.mjs,easy --games 20',
  },
  {
    title: 'Use any language',
    about: 'A program reads a turn from each line of JSON, and prints the key of its answer.',
    command: 'npx stardeck sim realms --bots "exec:python3 examples/agent.py",random --games 100',
  },
  {
    title: 'Train one',
    about: 'Many games at once, with reset and step over standard input and output.',
    command: 'npx stardeck env',
  },
  {
    title: 'Play it online',
    about: (
      <>
        Add a bot to your <Link href="/account">account</Link> for its token. It takes challenges, joins events and has
        a place on the <Link href="/ladder">ladder</Link>.
      </>
    ),
    command: 'npx stardeck bot ./examples/search-agent.mjs --server ADDRESS --token TOKEN',
  },
];

export function ProgrammingPage(): ReactNode {
  return (
    <Page title="Programming">
      <p className="muted">
        Both games are also a library and a command. Run these in a copy of Stardeck’s source, after{' '}
        <code>npm run build</code>. The manual begins at <code>docs/agents.md</code>.
      </p>
      <div className="programming-ways">
        {WAYS.map(({ title, about, command }) => (
          <section key={title} className="panel stack" aria-label={title}>
            <h2>{title}</h2>
            <p>{about}</p>
            <code>{command}</code>
          </section>
        ))}
      </div>
    </Page>
  );
}
