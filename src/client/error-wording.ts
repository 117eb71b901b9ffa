import { ApiError } from './api.ts';

/** `videoUrl` is `Video url`, and `options.0` is `Options 1`. */
function inWords(field: string): string {
  return field
    .replace(/\.(\d+)/g, (_match, index: string) => ` ${Number(index) + 1}`)
    .replace(/\.|(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/^./, (first) => first.toUpperCase());
}

export interface Wording {
  /** What the screen calls the API's fields. */
  labels?: Record<string, string>;
  /** For a failure that the server did not explain. */
  otherwise?: string;
}

/** Words for a failure. A fault on the server comes with the id that finds it in the log. */
export function messageOf(error: unknown, { labels = {}, otherwise }: Wording = {}): string {
  if (!(error instanceof ApiError)) return otherwise ?? 'Something went wrong. Please try again.';
  const { message = otherwise ?? error.message, fields = {} } = error.body;
  if (error.status >= 500 && error.requestId) return `${message} (Reference ${error.requestId})`;
  return message.replace(/(?<=^|; )[\w.]+(?=: )/g, (name) =>
    name in fields ? (labels[name] ?? inWords(name)) : name,
  );
}
