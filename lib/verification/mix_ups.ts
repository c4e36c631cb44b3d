// The usual ways to mix up the directions. `does` says which direction each of 0 to 7 then is.

export const MIX_UPS: { does: number[]; cause: string }[] = [
  {
    does: [2, 3, 0, 1, 7, 5, 6, 4],
    cause: "The row and the column are swapped: up and down change the row.",
  },
  { does: [1, 0, 2, 3, 5, 4, 7, 6], cause: "Up and down are swapped: up takes 1 from the row." },
  {
    does: [0, 1, 3, 2, 6, 7, 4, 5],
    cause: "Left and right are swapped: left takes 1 from the column.",
  },
];
