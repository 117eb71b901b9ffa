// SEAM
export function QuizQuestions(_props: { quizId: number; folderId: string }): null {
  return null;
}
