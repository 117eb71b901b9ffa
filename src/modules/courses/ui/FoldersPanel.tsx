// SEAM
export default function FoldersPanel(): null {
  return null;
}
