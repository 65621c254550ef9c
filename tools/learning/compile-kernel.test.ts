import { expect, test } from 'vitest';
import { KERNEL_BYTES } from '../../src/bots/network/kernel-bytes.ts';
import { compileKernel } from './compile-kernel.ts';

test('the committed kernel is what its source compiles to', async () => {
  expect(KERNEL_BYTES).toEqual(await compileKernel());
});
