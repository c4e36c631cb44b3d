/** Boards with their exact means, from solving the walk's Markov chain. Hit rates go row by row. */
export const EXACT_ODDS = [
  {
    name: "sample",
    text: "5 5\n2 2\n4 3\n# -5 # # #\n# # # 0 #\n# # # # #\n# -3 # # -4\n-10 # # # #\n",
    moves: 40.04643,
    score: 27.062221,
    hitRates: [0.484411, 0.641273, 0.681759, 0.463943, 0.399065],
  },
  { name: "2x2", text: "2 2\n0 0\n1 1\n# #\n# #\n", moves: 3.0, score: 3.0, hitRates: [] },
  {
    name: "3x4",
    text: "3 4\n0 1\n2 3\n-2 # # 0\n# -10 # #\n0 # # -7\n",
    moves: 26.077268,
    score: 5.464391,
    hitRates: [0.694727, 0.534856, 0.854883, 0.59013, 1.0],
  },
  {
    name: "7x3",
    text: "7 3\n4 2\n5 2\n# # -10\n# # #\n-8 # #\n# # #\n-3 # #\n# -9 -5\n0 # 0\n",
    moves: 28.869586,
    score: 8.160844,
    hitRates: [0.278993, 0.404935, 0.464582, 0.569189, 1.0, 0.260738, 0.184435],
  },
];
