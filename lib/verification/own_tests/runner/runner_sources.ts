import Listener from "./Listener.java" with { type: "text" };
import RightMethods from "./RightMethods.java" with { type: "text" };
import Runner from "./Runner.java" with { type: "text" };
import Samples from "./Samples.java" with { type: "text" };
import Spoiler from "./Spoiler.java" with { type: "text" };

/** Each class that runs the tests, with its text. Begin to read at `Runner.java`. */
export const RUNNER_SOURCES: Record<string, string> = {
  Listener,
  RightMethods,
  Runner,
  Samples,
  Spoiler,
};
