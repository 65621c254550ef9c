import './starter-shelf.css';
import type { ReactNode } from 'react';
import { SceneArt } from '../../art/scene-art.tsx';
import { useDealing } from '../../home/use-dealing.ts';
import { useBot } from '../../settings/bot-level.tsx';
import { Aspects } from '../card/aspects.tsx';
import { boxes } from './boxes.precomputed.ts';
import { startDuel } from './start-duel.ts';

export function StarterShelf(): ReactNode {
  const bot = useBot('unlimited');
  const { dealing, fault, deal } = useDealing();
  return (
    <section className="stack home-shelf" aria-label="Starter decks">
      <div>
        <h2>Unlimited’s starter decks</h2>
        <span className="muted">Pick one, and the bot takes its rival.</span>
      </div>
      {fault && (
        <p className="error" role="alert">
          {fault}
        </p>
      )}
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
                onClick={() => deal(() => startDuel(deck, decks.find((other) => other !== deck) ?? deck, bot))}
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
    </section>
  );
}
