/** What `/metrics` shows. */
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly connections = new Gauge({
    name: 'stardeck_connections',
    help: 'Open sockets',
    registers: this.registers,
  });
  readonly games = new Gauge({
    name: 'stardeck_tables_in_memory',
    help: 'Tables whose game is in memory',
    registers: this.registers,
  });
  readonly moveSeconds = new Histogram({
    name: 'stardeck_move_seconds',
    help: 'From the arrival of a move to its acknowledgement',
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: this.registers,
  });
  readonly refusals = new Counter({
    name: 'stardeck_refusals_total',
    help: 'Requests and connections refused as malformed, not allowed or past a limit',
    registers: this.registers,
  });
  readonly faults = new Counter({
    name: 'stardeck_faults_total',
    help: 'Failures of the database or of a game',
    labelNames: ['kind'],
    registers: this.registers,
  });

  readonly text: () => Promise<string>;

  /** One of several processes passes a `text` that adds up all of theirs. */
  constructor(text = () => this.registry.metrics()) {
    this.text = text;
    collectDefaultMetrics({ register: this.registry });
  }
}
