/** Each wish in turn makes the list shorter, unless nothing in it would be left. */
export function prefer<T>(items: T[], ...wishes: ((item: T) => boolean)[]): T[] {
  let left = items;
  for (const wish of wishes) {
    if (left.some(wish)) left = left.filter(wish);
  }
  return left;
}
