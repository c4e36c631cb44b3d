const TOP = `Examples:
  obstacle-warrior                            play, answering its questions
  obstacle-warrior play --watch               watch the walk on the sample board
  obstacle-warrior check my.dat               find what is wrong with a board
  obstacle-warrior generate --output new.dat  make a board
  obstacle-warrior simulate my.dat            learn a board's odds

A warrior walks at random from Start to Exit, scoring on clear squares and
losing on obstacles.

Usage:
  obstacle-warrior [--seed N] [--output FILE]
  obstacle-warrior COMMAND ...

Commands, each with its own --help:
  play      play one game with no questions; trace it or watch it
  check     check board files
  generate  make a random board
  simulate  play many games and report the odds

Flags:
  --seed N       replay the game of that seed, 0 to 2^53 - 1
  --output FILE  where the final board goes (default ResultBoard.dat)
  -h, --help     show this help
  --version      show the version

In a clone of the project, type "deno task start" for "obstacle-warrior".
Exit status: 0 done, 1 bad board or file trouble, 2 bad usage, 130 interrupted.
`;

const BOARD = `BOARD is a board file, or - for standard input. Without one, the built-in 5x5
sample is used.`;

const COMMANDS: Record<string, string> = {
  play: `Examples:
  obstacle-warrior play my.dat --watch
  obstacle-warrior play my.dat --seed 42 --trace
  obstacle-warrior play my.dat --directions draws.txt --trace

Plays one game with no questions, shows the results and writes the final board.

Usage:
  obstacle-warrior play [BOARD] [FLAGS]

${BOARD}

Flags:
  --seed N           replay the game of that seed, 0 to 2^53 - 1
  --directions FILE  play the draws in FILE: digits 0 to 7, ignored ones too
  --output FILE      where the final board goes (default ResultBoard.dat)
  --trace            print a line for each valid move
  --json             print JSON, one object a line
  --watch            animate the walk in the terminal
  --speed N          moves a second for --watch, 1 to 1000000 (default 5)

Keys while watching:
  space pauses, the right arrow steps, + and - change the speed,
  Enter skips to the end, and q quits without writing a result.
`,
  check: `Examples:
  obstacle-warrior check my.dat
  obstacle-warrior check boards/*.dat --json

Checks board files. A good one gets a line, a bad one its problems and status 1.
A board that is not in the statement's plain format passes with a note.

Usage:
  obstacle-warrior check BOARD... [--json]

BOARD is a board file, or - for standard input.

Flags:
  --json  print one line of JSON for each board
`,
  generate: `Examples:
  obstacle-warrior generate --output new.dat
  obstacle-warrior generate --rows 12 --columns 16 --zeros 5 --seed 7
  obstacle-warrior generate | obstacle-warrior play -

Prints a random board in the statement's plain format.

Usage:
  obstacle-warrior generate [FLAGS]

Flags:
  --rows N       2 to 2000 (default 8)
  --columns N    2 to 2000 (default 8)
  --obstacles N  how many, zeros included (default a fifth of the squares)
  --zeros N      how many are zeros (default a tenth of them, at most 10)
  --seed N       make the board of that seed, 0 to 2^53 - 1
  --output FILE  write to FILE, which must not exist yet
`,
  simulate: `Examples:
  obstacle-warrior simulate my.dat
  obstacle-warrior simulate my.dat --games 10000000 --seed 1 --json

Plays many games and reports a board's odds: its moves, its scores, how often
each obstacle is hit, and the best and the worst game. It writes no file.
Ctrl-C stops it and reports the games that finished.

Usage:
  obstacle-warrior simulate [BOARD] [FLAGS]

${BOARD}

Flags:
  --games N    how many to play, 1 to 1000000000 (default 100000)
  --seed N     repeat the run of that seed, 0 to 2^53 - 1
  --workers N  threads to play on, 1 to 256 (default one for each core)
  --json       print one line of JSON
`,
};

/** The help for a command, or for the whole program. */
export function helpFor(command: string | undefined): string {
  return command === undefined ? TOP : COMMANDS[command]!;
}
