// SEAM
export default function ResultsPanel(): null {
  return null;
}
