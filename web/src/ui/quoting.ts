/** Users' text as a literal of a POSIX shell, or of Python. */

export const shellWord = (text: string): string =>
  /^[\w.,:=+/@-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** A command that prints the text. */
export const shellPrint = (text: string): string => ["printf '%s\\n'", ...text.split("\n").map(shellWord)].join(" ");

/** JSON's escapes are Python's too. */
export const pythonString = (text: string): string => JSON.stringify(text);

export function pythonRows(text: string): string {
  return ["[", ...text.split("\n").map((row) => `    ${pythonString(row)},`), "]"].join("\n");
}
