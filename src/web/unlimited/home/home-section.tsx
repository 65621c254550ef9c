import './home-section.css';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { SceneArt } from '../../art/scene-art.tsx';
import { BotSelect, useBot } from '../../settings/bot-level.tsx';
import { Aspects } from '../card/aspects.tsx';
import { type BoxedDeck, boxes } from './boxes.precomputed.ts';
import { PERSON, startDuel } from './start-duel.ts';

const NewGame = lazy(async () => ({ default: (await import('./new-game.tsx')).NewGame }));

const [luke, vader] = boxes[0]?.decks ?? [];

export function HomeSection(): ReactNode {
  const [choosing, setChoosing] = useState<string>();
  const bot = useBot('unlimited');
  const [dealing, setDealing] = useState(false);
  const [fault, setFault] = useState<string>();
  const play = (own: BoxedDeck, box: readonly BoxedDeck[]): void => {
    setDealing(true);
    startDuel(own, box.find((deck) => deck !== own) ?? own, bot).catch((error: Error) => {
      setFault(error.message);
      setDealing(false);
    });
  };
  return (
    <>
      <p className="muted">Two leaders, two arenas, one action at a time. Bring down the other base.</p>
      <div className="row quick-starts" aria-busy={dealing}>
        {luke && vader && (
          <button type="button" className="button primary large" disabled={dealing} onClick={() => play(luke, [vader])}>
            {dealing ? 'Dealing…' : 'Play Luke against Vader'}
          </button>
        )}
        <BotSelect game="unlimited" />
        <button type="button" className="button large" onClick={() => setChoosing(bot)}>
          Choose decks
        </button>
        <button type="button" className="button large" onClick={() => setChoosing(PERSON)}>
          Hot-seat
        </button>
      </div>
      {fault && (
        <p className="error" role="alert">
          {fault}
        </p>
      )}
      <p className="muted">Or pick a starter deck, and the bot takes its rival.</p>
      <div className="starter-boxes">
        {boxes.map(({ name, decks }) => (
          <section key={name}>
            <h3 className="eyebrow">{name}</h3>
            {decks.map((deck) => (
              <button
                key={deck.id}
                type="button"
                className={deck.tint}
                data-starter={deck.id}
                disabled={dealing}
                onClick={() => play(deck, decks)}
              >
                <span className="art">
                  <SceneArt picture={deck.art} />
                </span>
                <span className="starter-name">{deck.name}</span>
                <Aspects aspects={deck.aspects} />
              </button>
            ))}
          </section>
        ))}
      </div>
      <Suspense>{choosing && <NewGame opponent={choosing} onClose={() => setChoosing(undefined)} />}</Suspense>
    </>
  );
}
