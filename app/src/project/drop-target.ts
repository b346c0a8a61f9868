import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';

/** What a view does with some dropped files, which would otherwise be opened as a kit. */
interface DropTarget {
  title: string;
  accepts(files: Map<string, File>): boolean;
  take(files: Map<string, File>): Promise<void>;
}

export const useDropping = create<{ target?: DropTarget }>(() => ({}));

/** Has the first claim on what is dropped, while the component is mounted. */
export function useDropTarget({ title, accepts, take }: DropTarget): void {
  const takeNow = useEffectEvent(take);
  useEffect(() => {
    useDropping.setState({ target: { title, accepts, take: (files) => takeNow(files) } });
    return () => useDropping.setState({ target: undefined });
  }, [title, accepts]);
}
