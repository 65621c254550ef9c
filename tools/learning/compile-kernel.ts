import { readFileSync } from 'node:fs';
import wabt from 'wabt';

export async function compileKernel(): Promise<Uint8Array> {
  const source = readFileSync(new URL('../../src/bots/network/kernel.wat', import.meta.url), 'utf8');
  const module = (await wabt()).parseWat('kernel.wat', source);
  module.validate();
  return module.toBinary({}).buffer;
}
