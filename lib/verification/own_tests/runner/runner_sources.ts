// The text of each class that runs the tests. Begin to read at `Runner.java`.

export { default as Correction } from "./Correction.java" with { type: "text" };
export { default as Listener } from "./Listener.java" with { type: "text" };
export { default as RightMethods } from "./RightMethods.java" with { type: "text" };
export { default as Round } from "./Round.java" with { type: "text" };
export { default as Runner } from "./Runner.java" with { type: "text" };
export { default as Samples } from "./Samples.java" with { type: "text" };
export { default as Spoiler } from "./Spoiler.java" with { type: "text" };
