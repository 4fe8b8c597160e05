// The program's messages, in the words of the page.

/**
 * An option that has a field is called by that field's label, and its value by its words there.
 * @param {string} mention Such as `dice` or `chain_jumps = false`.
 */
function asOnThePage(mention) {
  const [name, value] = mention.split(" = ");
  const label = [...document.querySelectorAll("label")].find((one) => one.htmlFor === name);
  if (!label) return mention.replace(/_/g, " ");
  const choices = label.control instanceof HTMLSelectElement ? [...label.control.options] : [];
  const choice = choices.find((one) => one.value === value);
  return `“${label.textContent}${value ? `: ${choice ? choice.text : value}` : ""}”`;
}

/** @param {string} message With its options in backticks. */
export function sentence(message) {
  const plain = message
    .replace(/^`\w+`: /, "")
    .replace(/`([^`]*)`/g, (_, mention) => asOnThePage(mention));
  // A file's name must keep its case.
  const isFileName = /^\S+\.\w+[:,]/.test(plain);
  return `${isFileName ? plain : plain.charAt(0).toUpperCase() + plain.slice(1)}.`;
}
