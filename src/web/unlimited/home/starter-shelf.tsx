import { startTwinSuns } from './start-table.ts';
import './starter-shelf.css';
import type { ReactNode } from 'react';
import { SceneArt } from '../../art/scene-art.tsx';
import { useDealing } from '../../home/use-dealing.ts';
import { useBot } from '../../settings/bot-level.tsx';
import { Aspects } from '../card/aspects.tsx';
import { type BoxedDeck, boxes, twinSunsDecks } from './boxes.precomputed.ts';
import { startDuel } from './start-duel.ts';

export function StarterShelf(): ReactNode {
  const bot = useBot('unlimited');
  const { dealing, fault, deal } = useDealing();
  const tile = (deck: BoxedDeck, start: () => Promise<void>): ReactNode => (
    <button
      key={deck.id}
      type="button"
      className={deck.tint}
      data-starter={deck.id}
      disabled={dealing}
      onClick={() => deal(start)}
    >
      <span className="art">
        <SceneArt picture={deck.art} />
      </span>
      <span className="starter-name">{deck.name}</span>
      <Aspects aspects={deck.aspects} />
    </button>
  );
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
            {decks.map((deck) => tile(deck, () => startDuel(deck, decks.find((other) => other !== deck) ?? deck, bot)))}
          </section>
        ))}
      </div>
      <div>
        <h3>Twin Suns</h3>
        <span className="muted">For four, with two leaders each. Pick one, and bots take the other three.</span>
      </div>
      <div className="starter-boxes">
        {twinSunsDecks.map((deck) =>
          tile(deck, () =>
            startTwinSuns(
              deck,
              twinSunsDecks.filter((other) => other !== deck),
              bot,
            ),
          ),
        )}
      </div>
    </section>
  );
}
