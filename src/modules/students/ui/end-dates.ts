/** Access runs to the end of the chosen day, in the trainer's time zone. Blank is no end. */
export function endOfDay(day: string): string | null {
  return day ? new Date(`${day}T23:59:59.999`).toISOString() : null;
}

/** The value for a date field. */
export function dayOfEnd(time: string | null): string {
  if (!time) return '';
  const end = new Date(time);
  return new Date(Date.UTC(end.getFullYear(), end.getMonth(), end.getDate()))
    .toISOString()
    .slice(0, 10);
}
