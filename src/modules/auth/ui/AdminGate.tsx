// SEAM: the gate, and the frame around the panel.
import type { ReactNode } from 'react';

export function AdminGate({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="page py-8">
      <h1 className="mb-4 text-3xl">Admin Panel</h1>
      {children}
    </main>
  );
}
