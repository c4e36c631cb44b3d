// When an upload was handed in, from the way that its site writes dates.

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const BLACKBOARD = /^(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)$/;
/** As in `Oct 2, 2026 926 PM` and `2 October, 2026 2126`. */
const BRIGHTSPACE = /^(\w+ \d+|\d+ \w+),? (\d{4}) (\d\d?)\D?(\d\d)(?:\s([AP])M)?$/;

/** As in `2026-10-02 21:26:00`, so that a later one sorts last. Nothing for another language. */
export function timeOf(date: string): string | undefined {
  if (date === "") return "";
  if (BLACKBOARD.test(date)) return date.replace(BLACKBOARD, "$1 $2:$3:$4");
  const [, dayAndMonth = "", year, hour, minute, half] = BRIGHTSPACE.exec(date) ?? [];
  const month = 1 + MONTHS.findIndex((name) => dayAndMonth.includes(name));
  if (month === 0) return undefined;
  const day = Number(dayAndMonth.replace(/\D/g, ""));
  const hours = hoursOf(Number(hour), half);
  return `${year}-${twoDigits(month)}-${twoDigits(day)} ${twoDigits(hours)}:${minute}:00`;
}

export function withoutSeconds(time: string): string {
  return time.replace(/:\d\d$/, "");
}

function hoursOf(hour: number, half: string | undefined): number {
  if (!half) return hour;
  return hour % 12 + (half === "P" ? 12 : 0);
}

function twoDigits(number: number): string {
  return `${number}`.padStart(2, "0");
}
