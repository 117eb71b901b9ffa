const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const DATE_TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function formatDate(time: string | Date): string {
  return DATE.format(new Date(time));
}

export function formatDateTime(time: string | Date): string {
  return DATE_TIME.format(new Date(time));
}

/** `1 question`, `2 questions`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`;
}
