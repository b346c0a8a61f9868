import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../ui/index.ts';
import { coalesce } from './coalesce.ts';

/** What a worker has said. */
export interface Answer<T> {
  value?: T;
  failure?: string;
  /** Whether it answers an earlier question than the present one. */
  isStale: boolean;
  retry(): void;
}

/**
 * Asks a worker, and again whenever `question` is another function. The last answer stays until the next has come,
 * and of the questions that arise meanwhile only the latest is asked.
 */
export function useAnswer<T>(question: () => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<{ to?: unknown; value?: T; failure?: string }>({});
  const latest = useRef(question);
  const [ask] = useState(() =>
    coalesce(() => {
      const to = latest.current;
      return to().then(
        (value) => setAnswer({ to, value }),
        (error) => setAnswer({ to, failure: messageOf(error) }),
      );
    }),
  );
  useEffect(() => {
    latest.current = question;
    ask();
  }, [ask, question]);
  const retry = (): void => {
    setAnswer({});
    ask();
  };
  return { value: answer.value, failure: answer.failure, isStale: answer.to !== question, retry };
}
