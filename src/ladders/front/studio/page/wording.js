// Figures, and the program's messages, in the words of the page.

/** The program's `design` counts ten seconds for a turn. */
export const TURNS_IN_A_MINUTE = 6;

/** Whether the user has asked for more digits. */
export const digits = { more: false };
const MORE_PLACES = 4;
const FORMATS = Array.from(
  { length: 3 + MORE_PLACES },
  (_, places) =>
    new Intl.NumberFormat("en", { minimumFractionDigits: places, maximumFractionDigits: places }),
);

/**
 * Whole numbers stay whole.
 * @param {number} usual
 */
export const placesFor = (usual) => usual + (digits.more && usual > 0 ? MORE_PLACES : 0);

/** @type {(value: number, places?: 0 | 1 | 2) => string} */
export const figure = (value, places = 0) =>
  Math.abs(value) >= 1e9 ? value.toExponential(2) : FORMATS[placesFor(places)].format(value);

/**
 * What is possible never shows as 0%, and what is unsure never as 100%.
 * @param {number} share
 */
export function percent(share) {
  const least = 10 ** -placesFor(1);
  if (share > 0 && 100 * share < least / 2) return `<${figure(least, 1)}%`;
  if (share < 1 && 100 * (1 - share) < least / 2) return `>${figure(100 - least, 1)}%`;
  return `${figure(100 * share, 1)}%`;
}

/**
 * Half the width of an interval, never rounded down; empty if it is not known.
 * @type {(interval: any, places: 1 | 2, scale?: number) => string}
 */
export function plusMinus(interval, places, scale = 1) {
  if (!interval || typeof interval[0] !== "number") return "";
  const steps = Math.ceil((10 ** places * scale * (interval[1] - interval[0])) / 2);
  return `± ${FORMATS[places].format(steps / 10 ** places)}`;
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {unknown[]} parts Those that are not text, or are empty, are left out. */
export const paragraph = (...parts) =>
  parts.filter((part) => part && typeof part === "string").join(" ");

/** @type {(first: number, last: number) => string} */
export const jumpName = (first, last) =>
  `${last > first ? "ladder" : "snake"} from ${first} to ${last}`;

/**
 * The fields of the page, by the names of the program's options.
 * @type {Map<string, {label: string, choices?: Record<string, string>}>}
 */
export const fieldNames = new Map();

const MENTION = /`(\w+)(?: = ([^`]*))?`/g;

/** @type {(mention: string, name: string, value?: string) => string} */
function asOnThePage(_, name, value) {
  const field = fieldNames.get(name);
  if (!field) return name.replace(/_/g, " ");
  const { label, choices = {} } = field;
  return `“${label}${value ? `: ${choices[value] || value}` : ""}”`;
}

/** @param {string} advice */
const canBeFollowed = (advice) =>
  (advice.match(/`\w+/g) || []).every((mention) => fieldNames.has(mention.slice(1)));

/**
 * An option is called by its field's label, and advice to set one that has no field is left out.
 * @param {string} message With its options in backticks.
 */
export function sentence(message) {
  const [fact, ...advice] = message.replace(/^`\w+`(, line \d+)?: /, "").split("; ");
  const plain = [fact, ...advice.filter(canBeFollowed)].join("; ").replace(MENTION, asOnThePage);
  // A file's name must keep its case.
  const isFileName = /^\S+\.\w+[:,]/.test(plain);
  return `${isFileName ? plain : capital(plain)}${plain.endsWith("?") ? "" : "."}`;
}

/** @param {number} turns */
export const minutesSentence = (turns) =>
  `That is ${FORMATS[1].format(turns / TURNS_IN_A_MINUTE)} minutes, at ten seconds a turn.`;
