// SEAM
export default function TestsPanel(): null {
  return null;
}
