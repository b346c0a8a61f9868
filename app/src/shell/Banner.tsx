import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Banner({ message, children }: { message: string; children?: ReactNode }): ReactNode {
  return (
    <div className="banner row" role="alert">
      <TriangleAlert aria-hidden />
      <p className="grow">{message}</p>
      {children}
    </div>
  );
}
