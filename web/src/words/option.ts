type Option = [label: string, clause: (value: string) => string, help?: string];

/** The words of one rule of Solve. */
export const option = (...parts: Option): Option => parts;
