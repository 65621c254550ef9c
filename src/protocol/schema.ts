/** The protocol's JSON Schema and its reference, made on demand from the definitions that the server checks by. */
import { z } from 'zod';
import { answers, events, reply } from './replies.ts';
import { request } from './requests.ts';
import { PROTOCOL_VERSION } from './version.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** Its root is a request. `$defs` has the `Reply` to any, the `Answers` by request and the `Events` by name. */
export function protocolSchema(): Schema & { version: number } {
  const parts = {
    Request: request,
    Reply: reply,
    Answers: z.object(answers).partial(),
    Events: z.object(events).partial(),
  };
  const { $schema, $defs, properties } = z.toJSONSchema(z.object(parts), { io: 'input' });
  return {
    $schema,
    title: 'The Stardeck protocol',
    version: PROTOCOL_VERSION,
    $ref: '#/$defs/Request',
    $defs: { ...(properties as Record<string, Schema>), ...$defs },
  };
}

const fieldsOf = ({ properties = {}, required = [] }: Schema): string =>
  Object.keys(properties)
    .filter((name) => name !== 'type')
    .map((name) => (required.includes(name) ? name : `${name}?`))
    .join(', ');

/** A paragraph for each request: its fields, those of its answer, and what it does. */
export function protocolReference({ version, $defs = {} }: ReturnType<typeof protocolSchema>): string {
  const entries = ($defs.Request?.oneOf ?? []).map((each) => {
    const type = `${(each.properties?.type as Schema | undefined)?.const}`;
    const answer = $defs.Answers?.properties?.[type] as Schema | undefined;
    const head = `${type} {${fieldsOf(each)}}${answer ? ` -> {${fieldsOf(answer)}}` : ''}`;
    return each.description ? `${head}\n    ${each.description}` : head;
  });
  return [`Protocol version ${version}. A field with ? may be left out.`, '', ...entries].join('\n');
}
