// SEAM
export default function StudentsPanel(): null {
  return null;
}
