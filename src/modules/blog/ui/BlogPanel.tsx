// SEAM
export default function BlogPanel(): null {
  return null;
}
