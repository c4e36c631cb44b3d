// Java that is only read and never compiled, for the tests of what is chosen.

import { SIX_METHODS } from "../../lib/verification/methods/cases/six.ts";

function classOf(name: string, body: string, more: string) {
  const methods = SIX_METHODS.map(({ declaration }) => `static ${declaration} { ${body} }`);
  return `public class ${name} { ${more} public static void main(String[] a) { } ${
    methods.join(" ")
  } }`;
}

export const STARTER = classOf("Main", "return null;", "");

export function workOf(name: string, more = "") {
  return classOf(name, "work();", more);
}
