// SEAM
export default function CohortPanel(): null {
  return null;
}
