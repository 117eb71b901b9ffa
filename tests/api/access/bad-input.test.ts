// Takes each endpoint's valid request from the access table, and spoils one thing at a time.
import { expect, test } from 'vitest';
import * as z from 'zod';
import type { Endpoint } from '#contract/endpoint.ts';
import { addressOf, splitRoute } from '#contract/route.ts';
import * as endpoints from '#modules/endpoints.ts';
import { useProduct } from '#tests/support/product.ts';
import { allowedCaller, createWorld, rows, validRequest } from './world.ts';

useProduct();

const ODD_VALUES = [
  null,
  true,
  -1,
  1.5,
  2 ** 31,
  1e21,
  '',
  ' ',
  'x'.repeat(70_000),
  [],
  [null],
  [2 ** 31],
  { a: [] },
];
const ODD_TEXTS = [
  '0',
  '-1',
  '2147483647',
  '99999999999',
  'abc',
  '%',
  "'",
  '0000-00-00',
  '2026-02-31',
];

function fieldsOf(schema: z.ZodType | undefined, sample: unknown) {
  const declared = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  return [...new Set([...declared, ...Object.keys(sample ?? {})])];
}

for (const declared of Object.values(endpoints)) {
  const { route } = declared;
  const { params, query, body, form }: Endpoint = declared;
  const expected = rows[route]?.expect;
  if (expected === 'job' || !(params ?? query ?? body ?? form)) continue;

  test(`${route} answers bad input with a 4xx that says why`, async () => {
    const world = await createWorld();
    const caller = await allowedCaller(route, world);
    const valid = await validRequest(route, world, caller);
    const spoiled = (part: 'params' | 'query' | 'body' | 'form', field: string, value: unknown) =>
      caller.send(route, { ...valid, [part]: { ...(valid[part] as object), [field]: value } });
    const raw = async (text: string) => {
      const response = await caller.fetch(addressOf(route, valid), {
        method: splitRoute(route).method,
        body: text,
      });
      return { status: response.status, ...((await response.json()) as object) };
    };

    if (body) {
      expect(await raw('{"a":')).toMatchObject({ status: 400, code: 'malformed_json' });
      expect(await raw('[1]')).toMatchObject({ status: 400, code: 'invalid_input' });
      expect(await raw(`"${'x'.repeat(2 ** 20)}"`)).toMatchObject({
        status: 413,
        message: expect.stringContaining('1 MB'),
      });
    }
    if (form)
      expect(await raw('not a form')).toMatchObject({
        status: 400,
        message: expect.stringContaining('multipart'),
      });

    const parts = { params, query, body, form };
    const names = ['params', 'query', 'body', 'form'] as const;
    const fields = names.flatMap((part) =>
      fieldsOf(parts[part], valid[part]).map((field) => ({ part, field })),
    );
    for (const { part, field } of fields) {
      const reply = await spoiled(part, field, 'a\0b');
      expect([reply.status, reply.body.message], `${part}.${field}`).toEqual([
        400,
        `${field}: Must not contain a NUL character`,
      ]);
    }
    for (const { part, field } of fields) {
      for (const value of part === 'body' ? ODD_VALUES : ODD_TEXTS) {
        const reply = await spoiled(part, field, value);
        const about = `${part}.${field} = ${JSON.stringify(value).slice(0, 30)}: ${reply.body.message ?? ''}`;
        expect(reply.status, about).toBeLessThan(500);
        if (reply.status >= 400) expect(reply.body.message, about).toBeTruthy();
      }
    }
  });
}
