interface Ended {
  status: 'running' | 'graded' | 'abandoned';
  passed: boolean;
}

/** An attempt's status in the trainer's words. */
export function outcomeOf({
  status,
  passed,
}: Ended): 'PASSED' | 'FAILED' | 'ABANDONED' | 'RUNNING' {
  if (status === 'graded') return passed ? 'PASSED' : 'FAILED';
  return status === 'abandoned' ? 'ABANDONED' : 'RUNNING';
}
