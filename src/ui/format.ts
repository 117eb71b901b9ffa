const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const DATE_TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function formatDate(time: string | Date): string {
  return DATE.format(new Date(time));
}

export function formatDateTime(time: string | Date): string {
  return DATE_TIME.format(new Date(time));
}

function twoDigits(value: number): string {
  return String(Math.floor(value)).padStart(2, '0');
}

/** `04:05`, or `1:04:05`. */
export function formatClock(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  const rest = `${twoDigits((seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
  return hours > 0 ? `${hours}:${rest}` : rest;
}

export function formatTimeSpent(seconds: number | null): string {
  return seconds === null ? 'N/A' : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

/** `1 question`, `2 questions`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`;
}
