/** What a player should not miss, picked out of the log. */
import type { Seat } from '../../../core/rules.ts';
import { does, type LogLine, listed, possessive, subject, type Text } from '../../../core/text.ts';

const DEEDS = {
  play: 'play',
  buy: 'take',
  acquire: 'take',
  attack: 'attack',
  destroy: 'destroy',
  are: 'fall',
} as const;

export interface Happening {
  readonly deed: (typeof DEEDS)[keyof typeof DEEDS];
  readonly seat: Seat;
  /** Who was attacked, or whose base it was. */
  readonly victim: Seat;
  readonly card: string;
  /** The card as a text names it. */
  readonly link: Text;
  readonly combat: number;
}

const LINE = /^\{(\d)\} \{\d:(\w+)\|\w+\}(?: \{(\d))?/;

/** Stands for the boss of a challenge where a seat is named. */
export const BOSS = -1;
const BOSS_LINE = /^(Hits|Destroys) \{(\d)/;

/** A line of the boss's, as if a seat had done it. */
function partsOf(text: Text): (string | undefined)[] {
  const [, deed, victim] = BOSS_LINE.exec(text) ?? [];
  return deed ? [`${BOSS}`, deed === 'Hits' ? 'attack' : 'destroy', victim] : (LINE.exec(text) ?? []).slice(1);
}

export const happeningsIn = (lines: readonly LogLine[]): Happening[] =>
  lines.flatMap(({ text }) => {
    const [seat, verb = '', victim = verb === 'attack' ? BOSS : seat] = partsOf(text);
    if (!Object.hasOwn(DEEDS, verb)) return [];
    const [link = '', card = ''] = /\[\[([^|]+)\|.+?\]\]/.exec(text) ?? [];
    const combat = verb === 'attack' ? Number(/ for (\d+)/.exec(text)?.[1]) : 0;
    return { deed: DEEDS[verb as keyof typeof DEEDS], seat: Number(seat), victim: Number(victim), card, link, combat };
  });

/** What the others did between the seat's last turn and this one. */
export function sinceLastTurn(log: readonly LogLine[], seat: Seat): Happening[] {
  const from = log.findLastIndex(({ text }) => text.startsWith(does(seat, 'end'))) + 1;
  const until = log.findLastIndex(({ heading }) => heading);
  return happeningsIn(log.slice(from, until)).filter(({ deed }) => deed !== 'play');
}

/** A sentence for each player who did something. */
export function summaryOf(happenings: readonly Happening[]): Text {
  const sentence = (seat: Seat): Text => {
    const done = (deed: Happening['deed']): Happening[] =>
      happenings.filter((each) => each.seat === seat && each.deed === deed);
    const taken = done('take').map(({ link }) => link);
    return `${subject(seat)} ${listed([
      ...done('destroy').map(({ victim, link }) => `destroyed ${possessive(victim)} ${link}`),
      ...done('attack').map(({ victim, combat }) => `attacked ${subject(victim)} for **${combat}**`),
      ...(taken.length > 0 ? [`acquired ${listed(taken)}`] : []),
      ...done('fall').map(() => 'was defeated'),
    ])}.`;
  };
  return [...new Set(happenings.map(({ seat }) => seat))].map(sentence).join(' ');
}
