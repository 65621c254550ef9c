/** `npm run kernel`: compiles the network's kernel, and writes it where any bundler and runtime can import it. */
import { writeFileSync } from 'node:fs';
import { compileKernel } from './learning/compile-kernel.ts';

writeFileSync(
  new URL('../src/bots/network/kernel-bytes.ts', import.meta.url),
  `/** Written by \`npm run kernel\` from kernel.wat. */\nexport const KERNEL_BYTES = new Uint8Array([${await compileKernel()}]);\n`,
);
