// What `link.js` asks of an outlet. The pipeline puts one in a page for a class or a learning platform.

interface Window {
  outlet?: {
    /** Who is playing, or null to play on with no outlet. `tell` has the screen drawn again, with any message. */
    open(tell: (message: string) => void): Promise<Learner | null>;
    answered(answer: Answer): void;
    /** Follows every answer, and other changes after a pause. */
    report(report: GameReport): void;
    classroom?(): (Classroom & { isConnected: boolean }) | null;
    /** The page is closing. */
    close?(): void;
  };
}

interface Learner {
  id: string;
  name: string;
  /** That of their last report, from any device. */
  save: string | null;
  /** The most characters in a report's save. */
  room: number;
  /** Whether the browser keeps their game too. */
  isKeptHere: boolean;
}

interface Answer {
  question: string;
  prompt: string;
  response: unknown;
  parts: string[];
  key: string[];
  isRight: boolean;
}

/** `Report`, in the scenes crate. */
interface GameReport {
  level: number;
  xp: number;
  progress: { finished: boolean; map: number };
  answers: number;
  done: number;
  firstTry: number;
  isInReaper: boolean;
  save: string | null;
}

/** `Classroom`, in the scenes crate, as far as a script looks into it. */
interface Classroom {
  code: string;
  solved: number;
  goal: number;
}
