import { startUnlimited, type UnlimitedOption } from 'stardeck';

const game = startUnlimited({ decks: ['sor-luke-skywalker', 'sor-darth-vader'], bots: { 1: 'random' }, seed: 1 });
const liking: Record<string, number> = { deploy: 5, play: 4, attack: 3, card: 2, initiative: 1 };
while (!game.result) {
  const enemyBase = game.view(0).sides[1]?.base.ref;
  const score = ({ kind, card }: UnlimitedOption) => (card?.ref === enemyBase ? 9 : (liking[kind] ?? 0));
  const best = game.options(0).reduce((a, b) => (score(b) > score(a) ? b : a));
  game.answer(0, best);
}
console.log(game.result.winners.includes(0) ? 'The bot won.' : 'The bot lost.');
