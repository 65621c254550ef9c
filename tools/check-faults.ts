/** Rulings that we once got wrong: the right outcomes must be reached, and the wrong ones must be out of reach. */
import { join } from 'node:path';
import { checkFiles } from '../src/cli/check.ts';
import { casesIn, describeReport } from '../src/unlimited/check/report.ts';
import { sharedFolder } from './reference.ts';

const folder = sharedFolder('faults');
if (folder) {
  const right = await checkFiles([join(folder, 'right-outcomes.jsonl')], { strict: true });
  console.log(`Right outcomes: ${describeReport(right, false)}`);
  // Loosely, so that every way is tried; and an error, or a start that cannot be, refutes nothing.
  const wrong = await checkFiles([join(folder, 'wrong-outcomes.jsonl')], {});
  const refuted = wrong.failures.filter(({ reason }) => /^the outcome differs \((?!.*the first)/.test(reason));
  for (const id of wrong.passed) console.log(`REACHED ${id}`);
  console.log(`Wrong outcomes: ${refuted.length} of ${casesIn(wrong)} are out of reach.`);
  if (right.passed.length < casesIn(right) || refuted.length < casesIn(wrong)) process.exitCode = 1;
}
