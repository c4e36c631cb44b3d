import Call from "./Call.java" with { type: "text" };
import Caller from "./Caller.java" with { type: "text" };
import Folder from "./Folder.java" with { type: "text" };
import Keyboard from "./Keyboard.java" with { type: "text" };
import Printed from "./Printed.java" with { type: "text" };

/** Each class of the Java caller, with its text. Begin to read at `Caller.java`. */
export const CALLER_SOURCES: Record<string, string> = {
  Call,
  Caller,
  Folder,
  Keyboard,
  Printed,
};
