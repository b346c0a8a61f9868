import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useMissing } from '../author/problems/missing.ts';
import { Button, counted } from '../ui/index.ts';
import { Banner } from './Banner.tsx';

const ReplacementPicker = lazy(() => import('../author/modules/ReplacementPicker.tsx'));

/** Names the first model that is gone, and lets the user say where it is now. */
export function MissingBanner(): ReactNode {
  const [first, ...others] = useMissing();
  const [isPicking, setPicking] = useState(false);
  if (!first) return null;
  const more = others.length > 0 ? ` The kit lacks ${counted(others.length, 'more model')}.` : '';
  return (
    <Banner message={first.message + more}>
      <Button onClick={() => setPicking(true)}>Pick the new file…</Button>
      <Suspense>{isPicking && <ReplacementPicker gone={first} onClose={() => setPicking(false)} />}</Suspense>
    </Banner>
  );
}
