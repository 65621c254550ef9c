import { KERNEL_BYTES } from './kernel-bytes.ts';

/** A place in the kernel's memory, in bytes. */
export type Address = number;

/** kernel.wat says what each does. */
export interface Kernel {
  gather(out: Address, start: Address, table: Address, width: number, words: Address, count: number): void;
  scatter(table: Address, width: number, words: Address, count: number, vector: Address): void;
  addScaled(out: Address, vector: Address, width: number, scale: number): void;
  accumulate(
    to: Address,
    toStep: number,
    from: Address,
    fromStep: number,
    width: number,
    inputs: Address,
    count: number,
  ): void;
  dot(a: Address, b: Address, width: number): number;
  dots(out: Address, table: Address, width: number, inputs: Address, count: number, vector: Address): void;
  gate(out: Address, vector: Address, gate: Address, width: number): void;
  clear(out: Address, width: number): void;
  descend(row: Address, apart: number, width: number, rate: number, kept: number, epsilon: number): void;
}

const PAGE_BYTES = 65_536;
let compiled: WebAssembly.Module | undefined;

/** A kernel with a memory of its own, all zeros. */
export function openKernel(bytes: number): { kernel: Kernel; buffer: ArrayBuffer } {
  compiled ??= new WebAssembly.Module(KERNEL_BYTES);
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(compiled, { network: { memory } });
  return { kernel: exports as unknown as Kernel, buffer: memory.buffer };
}
