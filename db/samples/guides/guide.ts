export interface GuideSection {
  heading: string;
  text: string;
  /** Each row is a term and its explanation. */
  terms?: [string, string][];
  steps?: string[];
}

/** A model-written sample. Its text keeps to Windows-1252, which is all that PDF's own fonts hold. */
export interface Guide {
  folderId: string;
  title: string;
  summary: string;
  sections: GuideSection[];
}
