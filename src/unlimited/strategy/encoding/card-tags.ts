/** What a card has in common with others, from its facts and its profile. The network learns a vector for each tag. */
import type { Facts } from '../../facts.ts';
import type { Recipient } from '../../profile/clause-parts.ts';
import { type Clause, profileOf } from '../../profile.ts';
import type { Definition, Face } from '../../rules/definition.ts';

const STEPS = [1, 2, 3, 4, 6];

/** A tag for each step that the amount reaches, so that near amounts have most of their tags in common. */
function reached(name: string, amount: number | 'variable'): string[] {
  if (amount === 'variable') return [`${name} varies`];
  return STEPS.filter((step) => Math.abs(amount) >= step).map((step) => `${name} ${Math.sign(amount) * step}`);
}

function recipientTags(does: string, { kind, side, count, filters, bounds }: Recipient): string[] {
  return [
    `${does} ${side} ${kind}`,
    ...(count === 1 ? [] : [`${does} ${typeof count === 'number' ? 'several' : count}`]),
    ...filters.flatMap((filter) => [`only ${filter}`, `${does} only ${filter}`]),
    ...bounds.flatMap(({ of, least, most }) => [
      `${does} by ${of}`,
      ...(most === undefined ? [] : reached(`${does} up to`, most)),
      ...(least === undefined ? [] : [`${does} from ${of}`]),
    ]),
  ];
}

function clauseTags(clause: Clause): string[] {
  const { does, when, to, amounts, details, costs, conditions, lasts, limit, about, by } = clause;
  const isPlain = conditions.length === 0 && costs.length === 0;
  return [
    does,
    ...when.flatMap((time) => [`when ${time}`, `${time}: ${does}`, ...(isPlain ? [`${time}: surely ${does}`] : [])]),
    ...(to ? recipientTags(does, to) : []),
    ...amounts.slice(0, 2).flatMap((amount, place) => reached(`${does} ${place === 0 ? 'by' : 'and'}`, amount)),
    ...details.map((detail) => `${does} ${detail}`),
    ...costs.flatMap(({ does: cost, amount = 0 }) => [`costs ${cost}`, ...reached(`costs ${cost}`, amount)]),
    ...conditions.flatMap((condition) => [`if ${condition}`, `${does} if`]),
    ...(lasts ? [`${does} for the ${lasts}`] : []),
    ...(limit ? [`once a ${limit.period}`] : []),
    ...(about && about.kind !== 'self' ? [`watches ${about.side} ${about.kind}`] : []),
    ...(by ? [`${does} by ${by}`] : []),
    ...(clause.optional ? [`may ${does}`] : []),
    ...(clause.grantedTo ? [`grants ${clause.grantedTo.side} ${clause.grantedTo.kind}`] : []),
    ...(clause.modal ? ['has modes'] : []),
    ...(clause.after ? [`${does} later`] : []),
  ];
}

function factTags({ type, arena, cost, power, hp, upgradePower, upgradeHp, unique, token }: Facts): string[] {
  const kind = token ? 'token' : type;
  // How much more a unit costs than its numbers account for says how much its text is worth.
  const premium = type === 'unit' ? 2 * cost + 2 - power - hp : 0;
  return [
    kind,
    `${kind} costing ${Math.min(cost, 9)}`,
    ...(arena ? [arena] : []),
    ...(unique ? ['unique'] : []),
    ...reached('premium', premium),
    ...reached('adds power', upgradePower),
    ...reached('adds HP', upgradeHp),
  ];
}

export function tagsOf({ facts, front, back, pilot }: Definition, face: Face): string[] {
  const otherFaces = face === front ? [back, pilot].filter((other) => other !== front) : [];
  const tags = [
    ...factTags(facts),
    ...(face === front ? [] : [face === back ? 'turned over' : 'piloting']),
    ...profileOf(face).flatMap(clauseTags),
    ...otherFaces.flatMap(profileOf).map(({ does }) => `later ${does}`),
    ...face.identity.traits.map((trait) => `trait ${trait}`),
  ];
  return [...new Set(tags)];
}
