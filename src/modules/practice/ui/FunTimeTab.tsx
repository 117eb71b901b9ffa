// SEAM
export default function FunTimeTab(_props: { folderId: string }): null {
  return null;
}
