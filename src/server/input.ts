import type * as z from 'zod';
import type { Endpoint, InputPart } from '#contract/endpoint.ts';
import { FILE_LIMIT } from '#contract/route.ts';
import { HttpError, invalid, tooLarge } from './errors.ts';

const MEGABYTE = 1024 * 1024;
const JSON_LIMIT = MEGABYTE;
const FORM_FIELDS_ALLOWANCE = 64 * 1024;
const NESTING_LIMIT = 20;
const FAULTS_NAMED = 10;

function overLimit(limit: number, { tooLargeAdvice = '' }: Endpoint): HttpError {
  return tooLarge(`The request is larger than ${limit / MEGABYTE} MB. ${tooLargeAdvice}`.trim());
}

/** The body, or nothing as soon as it passes the limit. */
async function readUpTo(request: Request, limit: number): Promise<Buffer<ArrayBuffer> | undefined> {
  const declared = Number(request.headers.get('content-length'));
  if (declared > limit) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    // HTTP holds a body to its declared length, and reading it whole is cheaper than as a stream.
    if (declared > 0) return Buffer.from(await request.arrayBuffer());
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > limit) return undefined;
      chunks.push(chunk);
    }
  } catch {
    throw invalid('The request was cut off before its end.');
  }
  return Buffer.concat(chunks);
}

async function readJson(request: Request, endpoint: Endpoint): Promise<unknown> {
  const bytes = await readUpTo(request, JSON_LIMIT);
  if (!bytes) throw overLimit(JSON_LIMIT, endpoint);
  if (bytes.length === 0) return {};
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new HttpError(400, 'malformed_json', 'The request body is not valid JSON in UTF-8.');
  }
}

async function readForm(request: Request, endpoint: Endpoint): Promise<unknown> {
  const bytes = await readUpTo(request, FILE_LIMIT + FORM_FIELDS_ALLOWANCE);
  if (!bytes) throw overLimit(FILE_LIMIT, endpoint);
  const headers = { 'content-type': request.headers.get('content-type') ?? '' };
  const form = await new Response(bytes, { headers }).formData().catch(() => {
    throw invalid('The request body is not a valid multipart form.');
  });
  if (form.values().some((value) => value instanceof File && value.size > FILE_LIMIT)) {
    throw overLimit(FILE_LIMIT, endpoint);
  }
  return Object.fromEntries(form);
}

function decodeParams(params: Record<string, string>): Record<string, string> {
  try {
    return Object.fromEntries(
      Object.entries(params).map(([name, value]) => [name, decodeURIComponent(value)]),
    );
  } catch {
    throw invalid('The address holds a broken percent-escape.');
  }
}

/** Postgres can store neither NUL nor half a surrogate pair. */
function refuseUnstorable(value: unknown, path: string[]): void {
  if (path.length > NESTING_LIMIT)
    throw invalid(`The request is nested more than ${NESTING_LIMIT} deep.`);
  if (value instanceof File) {
    refuseUnstorable(value.name, path);
  } else if (typeof value === 'string') {
    const field = path.join('.').toWellFormed();
    if (value.includes('\0')) throw invalid(`${field}: Must not contain a NUL character`, field);
    if (!value.isWellFormed()) throw invalid(`${field}: Must be valid Unicode`, field);
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, inner] of Object.entries(value)) {
      refuseUnstorable(key, path);
      refuseUnstorable(inner, [...path, key]);
    }
  }
}

const plainWording: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_type') {
    return issue.input === undefined ? 'Is required' : `Must be of type ${issue.expected}`;
  }
  if (issue.code === 'too_big' && issue.origin === 'string') {
    return `Must be at most ${issue.maximum} characters`;
  }
  return undefined;
};

function parse(schema: z.ZodType, value: unknown): unknown {
  refuseUnstorable(value, []);
  const parsed = schema.safeParse(value, { error: plainWording });
  if (parsed.success) return parsed.data;
  const fields: Record<string, string> = {};
  for (const { path, message } of parsed.error.issues.slice(0, FAULTS_NAMED)) {
    fields[path.join('.') || 'body'] ??= message;
  }
  const message = Object.entries(fields)
    .map(([field, fault]) => `${field}: ${fault}`)
    .join('; ');
  throw new HttpError(400, 'invalid_input', message, { fields });
}

/** Reads and validates each part of the request that the endpoint declares. */
export async function readInput(
  endpoint: Endpoint,
  request: Request,
  rawParams: Record<string, string>,
): Promise<Partial<Record<InputPart, unknown>>> {
  const { params, query, body, form } = endpoint;
  return {
    params: params && parse(params, decodeParams(rawParams)),
    query:
      query &&
      parse(
        query,
        Object.fromEntries([...new URL(request.url).searchParams].filter(([, value]) => value)),
      ),
    body: body && parse(body, await readJson(request, endpoint)),
    form: form && parse(form, await readForm(request, endpoint)),
  };
}
