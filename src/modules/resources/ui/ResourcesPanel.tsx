// SEAM
export default function ResourcesPanel(): null {
  return null;
}
