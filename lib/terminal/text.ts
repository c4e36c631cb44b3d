/** A user's text with every unprintable character written as an escape, such as `\u001b`. */
export function printable(text: string): string {
  // Plain ASCII is the usual case, and does not need the Unicode tables, which are slow to load.
  return /[^ -~]/.test(text) ? escapeUnprintable(text) : text;
}

function escapeUnprintable(text: string): string {
  return text.replace(
    // These would control the terminal, change the order of the line, or be invisible.
    /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (found) =>
      found.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
        .join(""),
  );
}

export function isPrintable(text: string): boolean {
  return printable(text) === text;
}

/** A number with commas between its thousands, the same in every locale. */
export function grouped(value: number, decimals = 0): string {
  return value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "")
    .replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** A count with its noun: `1 move`, `1,200 moves`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export const MOST_LISTED = 6;

/** The first few names, and how many more there are. */
export function listed(names: string[], most = MOST_LISTED): string {
  const more = names.length > most ? ` and ${grouped(names.length - most)} more` : "";
  return names.slice(0, most).join(", ") + more;
}

export function place(row: number, column: number): string {
  return `(${row}, ${column})`;
}

/** A rate from 0 to 1, never rounded to "never" or "always" unless it is. */
export function percent(rate: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const shown = (rate * 100).toFixed(decimals);
  if (rate > 0 && Number(shown) === 0) return `<${least.toFixed(decimals)}%`;
  if (rate < 1 && Number(shown) === 100) return `>${(100 - least).toFixed(decimals)}%`;
  return `${shown}%`;
}
