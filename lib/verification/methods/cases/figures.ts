// Finds three known numbers in a text that may use any words, in any order.

export type FigureName = "moves" | "score" | "time";
export type KnownFigures = Record<FigureName, number>;

const LABELS: Record<FigureName, RegExp> = {
  moves: /mov[ei]|step|turn/gi,
  score: /scor|point|\bpts?\b/gi,
  time: /time|milli|\bms\b|sec|elaps|duration/gi,
};
export const FIGURE_NAMES = Object.keys(LABELS) as FigureName[];

/** A label does not reach past these, or past another number. */
const END_OF_PHRASE = /[,;|!\n\d]|\.(?!\.)(?<!\.\.)/;

/** Whether the text has that number. A dash before a positive one may be only decoration. */
export function showsNumber(text: string, value: number): boolean {
  return text.search(patternFor(value)) !== -1;
}

/**
 * The figure that stands where the words put `figure`, if that is another one. Words that we
 * do not know never make a text fail.
 */
export function misplacedAs(
  figure: FigureName,
  text: string,
  figures: KnownFigures,
): FigureName | undefined {
  // A label may stand on the line above its number.
  const joined = text.replace(/:\s*\n/g, ": ");
  const sidesOf = (owner: FigureName): FigureName[][] => labelsBeside(joined, figures[owner]);
  if (sidesOf(figure).some((labels) => labels[0] === figure)) return undefined;
  // A heading such as "Moves/score/time" does not say which number is which.
  return FIGURE_NAMES.find((other) =>
    sidesOf(other).some((labels) => labels.length > 0 && labels.every((label) => label === figure))
  );
}

/** For each side of each place where the number stands: its labels, nearest first. */
function labelsBeside(text: string, value: number): FigureName[][] {
  const places = [...text.matchAll(patternFor(value))].slice(-FIGURE_NAMES.length);
  return places.flatMap(({ 0: found, index }) => [
    labelsIn(text.slice(0, index).split(END_OF_PHRASE).at(-1)!).reverse(),
    labelsIn(text.slice(index + found.length).replace(/^\.0+/, "").split(END_OF_PHRASE)[0]!),
  ]);
}

function labelsIn(phrase: string): FigureName[] {
  return FIGURE_NAMES.flatMap((figure) =>
    [...phrase.matchAll(LABELS[figure])].map(({ index }) => ({ figure, index }))
  )
    .sort((a, b) => a.index - b.index).map(({ figure }) => figure);
}

function patternFor(value: number): RegExp {
  const digits = `${Math.abs(value)}`.replace(/\B(?=\d{3}$)/, "[,.'’ \u00a0\u202f]?");
  return new RegExp(`${value < 0 ? "[-\u2212] ?" : "(?<!\\d)"}0*${digits}(?!\\d)`, "g");
}
