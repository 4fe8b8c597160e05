// What the tests and the benchmark reach into the page for. The single file has no modules to import.

import { wordsFor } from "./answers.js";
import { picture } from "./board.js";
import { edit } from "./drafts.js";
import { gameFrom } from "./game.js";
import { host } from "./host.js";
import { length } from "./length.js";
import { table } from "./live.js";
import { scenesOf } from "./narration.js";
import { splitOf } from "./story.js";
import { current } from "./work.js";

Object.assign(window, {
  studio: { current, edit, gameFrom, host, length, picture, scenesOf, splitOf, table, wordsFor },
});
