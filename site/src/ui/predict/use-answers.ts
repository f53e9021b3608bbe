import { useState } from 'preact/hooks';

/** What is said of one answer, at once. */
export interface Verdict {
  isRight: boolean;
  reason: string;
}

export interface Answers {
  /** The verdict on the latest answer, and the question that it was to. */
  latest: (Verdict & { question: string | number }) | undefined;
  right: number;
  asked: number;
  record: (question: string | number, verdict: Verdict) => void;
  clear: () => void;
}

interface Kept {
  subject: unknown;
  firstTries: Map<string | number, boolean>;
  latest: Answers['latest'];
}

/**
 * The score of a predict mode. Only the first answer to each question counts, so stepping back and
 * answering again earns nothing. It starts afresh when the `subject`, such as a trace, is another.
 */
export function useAnswers(subject: unknown): Answers {
  const fresh: Kept = { subject, firstTries: new Map(), latest: undefined };
  const [kept, keep] = useState(fresh);
  const { firstTries, latest } = kept.subject === subject ? kept : fresh;
  return {
    latest,
    right: [...firstTries.values()].filter(Boolean).length,
    asked: firstTries.size,
    record(question, verdict) {
      const first = firstTries.get(question) ?? verdict.isRight;
      keep({
        subject,
        firstTries: new Map(firstTries).set(question, first),
        latest: { ...verdict, question },
      });
    },
    clear: () => keep(fresh),
  };
}
