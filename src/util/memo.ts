import { ownCopy } from './text.js';

const MOST_CHARACTERS = 200_000;
const MOST_ANSWERS = 4000;

/** A function of a text, with its latest answers remembered. */
export class Memo<Answer extends object | string> {
  private readonly answers = new Map<string, Answer>();
  private characters = 0;

  constructor(private readonly workOut: (text: string) => Answer) {}

  of(text: string): Answer {
    const known = this.answers.get(text);
    if (known !== undefined) return known;
    if ((this.characters += text.length) > MOST_CHARACTERS || this.answers.size === MOST_ANSWERS) {
      this.answers.clear();
      this.characters = text.length;
    }
    const own = ownCopy(text);
    const answer = this.workOut(own);
    this.answers.set(own, answer);
    return answer;
  }
}
