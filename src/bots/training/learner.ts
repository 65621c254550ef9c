/** Fits a network to examples: the value and the policy, each by cross-entropy. */
import type { Vocabulary } from '../../core/encoding.ts';
import type { Random } from '../../core/random.ts';
import { chanceOf, Network } from '../network/network.ts';
import { FLOAT_BYTES, type TableName } from '../network/tables.ts';
import { ItemDescent, LayerDescent, stepTable } from './descent.ts';
import { Gradients, gradientFloats } from './gradients.ts';

export interface ValueExample {
  readonly position: Int32Array;
  /** A chance of winning. */
  readonly target: number;
}

export interface PolicyExample {
  readonly position: Int32Array;
  readonly options: readonly Int32Array[];
  /** A probability for each option. */
  readonly targets: readonly number[];
}

/** A tag that fewer cards have says no more than their own rows can. */
const LEAST_CARDS_A_TAG = 4;
/** One example in so many goes into the statistics of the inputs. */
const OBSERVED = 8;
/** The rate rises over so many batches, while the moments of the gradients are still unknown. */
const WARM_UP = 200;

/** How far from 0 each table's first weights lie. The cards' start there. */
const SPREADS: Partial<Record<TableName, number>> = {
  trunk: 0.02,
  outlook: 0.005,
  middle: 0.15,
  value: 0.1,
  items: 0.1,
  context: 0.005,
  policy: 0.3,
  options: 0.15,
};

function commonTags({ cards }: Vocabulary): string[] {
  const holders = new Map<string, number>();
  for (const card of cards) for (const tag of card.tags()) holders.set(tag, (holders.get(tag) ?? 0) + 1);
  return [...holders].flatMap(([tag, count]) => (count >= LEAST_CARDS_A_TAG ? [tag] : [])).sort();
}

export function softmax(logits: readonly number[]): number[] {
  const most = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - most));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

export class Learner {
  readonly network: Network;
  private readonly gradients: Gradients;
  private readonly trunk: LayerDescent;
  private readonly outlook: LayerDescent;
  private readonly context: LayerDescent;
  private readonly items: ItemDescent;
  private readonly options: ItemDescent;
  private valueSteps = 0;
  private policySteps = 0;

  constructor(vocabulary: Vocabulary, random: Random) {
    // A weight's shadows are its gradient and that gradient's two moments.
    const extra = { shadows: 3, floats: gradientFloats(vocabulary.pools.length) };
    const network = new Network(vocabulary, commonTags(vocabulary), extra);
    const { tables, floats } = network;
    this.network = network;
    this.gradients = new Gradients(network, network.spare);
    this.trunk = new LayerDescent(network, tables.trunk, network.pools);
    this.outlook = new LayerDescent(network, tables.outlook, network.pools);
    this.context = new LayerDescent(network, tables.context, network.hidden);
    this.items = new ItemDescent(network, network.itemVectors);
    this.options = new ItemDescent(network, network.optionVectors);
    for (const [name, spread] of Object.entries(SPREADS)) {
      const { address, width, names } = tables[name as TableName];
      for (let i = 0; i < width * names.length; i++)
        floats[address / FLOAT_BYTES + i] = (spread * (random.below(2001) - 1000)) / 1000;
    }
  }

  chanceIn(position: Int32Array): number {
    this.network.position.load(position);
    return chanceOf(this.network.value());
  }

  /** One step. Returns the mean squared error before it. */
  fitValue(batch: readonly ValueExample[], fullRate: number): number {
    const { network } = this;
    let squares = 0;
    batch.forEach(({ position, target }, i) => {
      const error = this.chanceIn(position) - target;
      squares += error * error;
      this.gradients.ofValue(error);
      this.items.observe(position, position.length);
      if (i % OBSERVED !== 0) return;
      this.trunk.observe();
      this.outlook.observe();
    });
    const rate = fullRate * Math.min(1, ++this.valueSteps / WARM_UP);
    for (const descent of [this.trunk, this.outlook, this.items]) descent.step(rate);
    stepTable(network, network.tables.middle, rate);
    stepTable(network, network.tables.value, rate / 2);
    return squares / batch.length;
  }

  /** One step. Returns how often, before it, the policy liked the best option best. */
  fitPolicy(batch: readonly PolicyExample[], fullRate: number): number {
    const { network } = this;
    const preferenceFor = (option: Int32Array): number => {
      network.option.load(option);
      return network.preference(0);
    };
    let agreed = 0;
    batch.forEach(({ position, options, targets }, i) => {
      this.chanceIn(position);
      network.keepContext(0);
      if (i % OBSERVED === 0) this.context.observe();
      const priors = softmax(options.map(preferenceFor));
      if (priors.indexOf(Math.max(...priors)) === targets.indexOf(Math.max(...targets))) agreed++;
      options.forEach((option, which) => {
        preferenceFor(option);
        this.gradients.ofOption((priors[which] as number) - (targets[which] as number));
        this.options.observe(option, option.length);
      });
      this.gradients.ofContext();
    });
    const rate = fullRate * Math.min(1, ++this.policySteps / WARM_UP);
    this.context.step(rate / 2);
    this.options.step(rate);
    stepTable(network, network.tables.policy, rate);
    return agreed / batch.length;
  }
}
