// Loaded before the program, it makes each look at the clock take a second.
let clock = 0;
performance.now = () => clock += 1000;
