// SEAM
export default function MockTestTab(_props: { folderId: string }): null {
  return null;
}
