// Starts the page as one file, which holds its own engine.

// Before any other part changes the page.
import "./original.js";
import { start } from "../studio/page/main.js";
import { pngOf, printSheet } from "./pictures.js";
import { findShared } from "./sharing.js";
import { send } from "./workers.js";

start({ send, fromSvg: { png: pngOf, pdf: printSheet }, findShared });
