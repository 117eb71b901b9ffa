// SEAM
export default function Dashboard(): null {
  return null;
}
