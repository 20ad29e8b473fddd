// Starts Python. The page runs this as soon as it arrives, without waiting for the styles, the rest of the HTML or
// main.js. So neither it nor anything that it imports may look for the page's elements as it loads.

import { Python } from "./runtime/python.js";

export const firstPython = new Python();
