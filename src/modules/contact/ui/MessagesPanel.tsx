// SEAM
export default function MessagesPanel(): null {
  return null;
}
