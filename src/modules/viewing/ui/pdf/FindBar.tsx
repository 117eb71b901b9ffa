import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { IconButton } from '#ui/Button.tsx';
import type { PdfDocument, ReadingState } from './document.ts';

interface Props extends Pick<ReadingState, 'matches'> {
  pdf: PdfDocument;
  ref: Ref<HTMLInputElement>;
  onClose: () => void;
}

function outcomeOf(matches: Props['matches']): string {
  if (!matches || matches.searching) return 'Searching…';
  return matches.total > 0 ? `${matches.current} of ${matches.total}` : 'No matches';
}

export function FindBar({ pdf, matches, ref, onClose }: Props): ReactNode {
  const [query, setQuery] = useState('');

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') pdf.find(query, event.shiftKey ? 'previous' : 'next');
    if (event.key !== 'Escape') return;
    // Closes the bar and not the dialog.
    event.preventDefault();
    onClose();
  }

  return (
    <div role="search" className="flex items-center justify-end border-b py-1 pr-2 pl-4">
      <input
        ref={ref}
        autoFocus
        aria-label="Find in document"
        placeholder="Find in document"
        dir="auto"
        enterKeyHint="search"
        maxLength={200}
        className="input min-w-0 sm:max-w-xs"
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
          pdf.find(target.value);
        }}
        onKeyDown={onKeyDown}
      />
      <span role="status" className="w-24 shrink-0 text-center text-xs text-ink-muted tabular-nums">
        {query && outcomeOf(matches)}
      </span>
      <IconButton label="Previous match" onClick={() => pdf.find(query, 'previous')}>
        <ChevronUp />
      </IconButton>
      <IconButton label="Next match" onClick={() => pdf.find(query, 'next')}>
        <ChevronDown />
      </IconButton>
    </div>
  );
}
