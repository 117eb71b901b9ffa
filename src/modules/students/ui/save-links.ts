import { saveFile } from '#client/save-file.ts';

export function saveLinks(linksSheet: string): void {
  saveFile(new Blob([linksSheet], { type: 'text/csv;charset=utf-8' }), 'invitation-links.csv');
}
