function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

/** `29:05`, or `2:59:05`. */
export function formatCountdown(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  const rest = `${twoDigits(Math.floor(seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
  return hours > 0 ? `${hours}:${rest}` : rest;
}

export function formatTimeSpent(seconds: number | null): string {
  return seconds === null ? 'N/A' : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
