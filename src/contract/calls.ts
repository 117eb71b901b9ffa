import type * as z from 'zod';
import type { Endpoint, InputPart } from './endpoint.ts';

type Parts<E extends Endpoint> = { [Part in InputPart & keyof E]: z.input<E[Part]> };
type Omissible<T> = { [Key in keyof T]: object extends T[Key] ? Key : never }[keyof T];

/** What a caller sends. A part with no required field may be left out. */
export type RequestOf<E extends Endpoint> = Omit<Parts<E>, Omissible<Parts<E>>> & Partial<Parts<E>>;

/** What a caller gets back. */
export type AnswerOf<E extends Endpoint> = E['response'] extends z.ZodType
  ? z.output<E['response']>
  : Blob;
