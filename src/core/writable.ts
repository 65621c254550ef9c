/** For building an object field by field: V8 builds a literal slowly from its first spread on. */
export type Writable<T> = { -readonly [Field in keyof T]: T[Field] };
