/** A card of either game, as `stardeck cards` lists it. */
export interface Entry {
  /** What `--json` prints. Each game adds its own facts. */
  readonly json: { readonly id: string; readonly code: string; readonly name: string; readonly text: string } & Record<
    string,
    unknown
  >;
  /** The facts in one line, for people. */
  readonly summary: string;
}
