// Every terminal escape that the program prints.

export const ERASE_REST_OF_LINE = "\x1b[K";
