declare module 'edmonds-blossom-fixed' {
  /** Each vertex's partner in a matching of the greatest weight, or -1. With `fullest`, as many as can be are paired. */
  export default function blossom(edges: [number, number, number][], fullest?: boolean): number[];
}
