// SEAM
export default function BlueprintsPanel(): null {
  return null;
}
