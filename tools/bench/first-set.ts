/** Builds the simulator as if only the first set had been declared, to show what the size of the pool costs. */
import { fileURLToPath } from 'node:url';
import { bundleModule } from '../bundle-module.mjs';
import { FIRST_SET_FOLDER } from './workloads.ts';

const LATER_SET = /unlimited\/cards\/(?!sor\/)(\w+)\/index\.ts$/;

export async function bundleFirstSet(): Promise<void> {
  let leftOut = 0;
  await bundleModule('sim/unlimited-simulator', fileURLToPath(FIRST_SET_FOLDER), {
    name: 'only-the-first-set',
    load(id) {
      const set = LATER_SET.exec(id)?.[1];
      if (set) leftOut++;
      return set && `export const ${set} = {};`;
    },
  });
  if (leftOut === 0) throw new Error('No later set was found to leave out');
}
