// SEAM
export default function ExamTemplates(_props: { folderId: string }): null {
  return null;
}
