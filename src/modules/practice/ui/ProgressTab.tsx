// SEAM
export default function ProgressTab(_props: { folderId: string }): null {
  return null;
}
