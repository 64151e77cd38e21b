export const common = {
  views: { solve: "Solve", learn: "Learn", puzzles: "Puzzles" },
  common: {
    view: "Part of the page",
    otherLanguage: "한국어",
    light: "Light theme",
    dark: "Dark theme",
    close: "Close",
    decrease: (what: string): string => `${what}: one less`,
    increase: (what: string): string => `${what}: one more`,
    footer:
      "Every answer is exact, or marked unproven. All of it runs in your browser, and nothing is sent anywhere. Your work is kept in the address of the page, so bookmark that to come back to it.",
  },
  address: {
    damaged: "This link is damaged, so it was not opened. Perhaps only part of it was copied.",
    huge: "This link holds more than the page will open.",
    newer: "This link was made by a newer version of the page.",
    unsaved: "This is too large for a link, so a reload will lose it. Keep the file that it came from.",
  },
  errors: {
    whole: "Write a whole number, such as 3.",
    number: "Write a number, such as 12 or -0.5.",
    target: "Write a number such as 50, or a share such as 20%.",
    set: "Write numbers or ranges with commas between them, such as 0,2..3.",
    shape: "Draw at least one cell of the shape.",
    twice: "This label has two limits of the same kind.",
    sized: "Two rules say how many cells are chosen. Remove one of them.",
    label: "A label is a short word, or a number from 1.",
    clue: "A clue is a whole number, or ? for one that is hidden.",
    tooHard: "This is too large to answer here.",
    unreadable: "This file could not be read.",
    level: "The puzzle in this link is damaged. Start blank, or open another.",
    crash: "The solver stopped, perhaps for want of memory. Try a smaller board.",
    unloaded: "The solver could not be loaded. Check the connection, and use a browser from 2023 or later.",
  },
  /** Why a control cannot act. */
  why: {
    undo: "There is nothing to undo here.",
    redo: "There is nothing to redo here.",
    least: (least: number): string => `It cannot be less than ${least}.`,
    most: (most: number): string => `It cannot be more than ${most}.`,
    first: "This is the first.",
    last: "This is the last.",
    noAnswer: "There is no answer yet.",
    noChoice: "There is no choice or heatmap to save.",
    mend: "Mend the rule that has an error first.",
    link: "This is too large for a link. Pass on the file that it came from.",
    unread: "Paste or choose something that can be read first.",
    kind: "Choose what this file holds.",
    sample: "This is the sample.",
    noGenre: "Choose a genre first.",
    making: "A level is being made. Wait for it, or cancel it.",
    made: "Open or discard the level that is ready first.",
    solved: "The puzzle is solved.",
    noMarks: "Nothing is marked yet.",
  },
  work: {
    working: "Working…",
    steps: (steps: string): string => `${steps} ${steps === "1" ? "step" : "steps"}`,
    left: (time: string): string => `About ${time} left`,
    soFar: (time: string): string => `${time} so far, end unknown`,
    retry: "Try again",
    cancel: "Cancel",
    cancelled: "Cancelled",
    restart: "Run again",
  },
  board: {
    title: "Board",
    picture: "The board, with the answer drawn on it",
    editor: (rows: number, cols: number): string => `Board editor, ${rows} rows and ${cols} columns`,
    keys: "The arrow keys move. Space paints, and Shift with an arrow paints as it moves. Type a number or a label to put it in the cell, and Backspace to clear it.",
    cell: (row: number, col: number, what: string): string => `Row ${row}, column ${col}: ${what}`,
    line: (row: number, col: number, what: string): string => `${row ? `Row ${row}` : `Column ${col}`}: ${what}`,
    open: "open",
    hole: "hole",
    wall: "wall",
    labelled: (label: string): string => `label ${label}`,
    weight: (weight: string): string => `weight ${weight}`,
    price: (price: string): string => `price ${price}`,
    required: "required",
    forbidden: "forbidden",
    chosen: "chosen",
    heat: (count: string): string => `in ${count} of the choices`,
    scaled: "Scaled down: a square is the mean of a block of cells, and brighter is more.",
    rows: "Rows",
    cols: "Columns",
    size: "Size",
    fixedSize: (rows: number, cols: number): string => `${rows} × ${cols}, as it was opened`,
    clear: "Clear the board",
    from: (numbers: string, file: string): string => `${numbers}: ${file}`,
    dropWeights: "Drop weights",
    dropPrices: "Drop prices",
    undo: "Undo",
    redo: "Redo",
  },
  tools: {
    title: "Tool",
    look: "Look",
    looking: "Point at a cell, or tap it, to read what it holds. Choose another tool to change the board.",
    byFinger: "To drag, start sideways or hold first.",
    ink: "What to paint",
    names: {
      hole: "Hole",
      wall: "Wall",
      open: "Clear",
      label: "Label",
      room: "Room",
      weights: "Weight",
      prices: "Price",
      require: "Require",
      forbid: "Forbid",
    },
    hints: {
      hole: "Tap or drag on the board. A hole cannot be chosen, and attacks pass over it.",
      wall: "A wall cannot be chosen, and stops rooks, bishops and queens.",
      open: "Makes a cell plain and open again, with a weight and a price of 1.",
      label: "A rule can count the chosen cells of a label.",
      room: "Drag from a plain cell for a new room, or from a room to extend it.",
      weights: "With weights, Most and Least go by their total. You can also type a number on a cell.",
      prices: "A budget limits the total price of the chosen cells.",
      require: "This cell is in every choice.",
      forbid: "This cell is in no choice.",
    },
    tooLarge: (side: number): string => `Only boards up to ${side} × ${side} can be painted.`,
  },
  take: {
    title: "Take it away",
    link: "Copy link",
    svg: "Download SVG",
    playLink: "Link to play",
    geotiff: "Save GeoTIFF",
    command: "Copy command",
    python: "Copy Python",
    count: "Copy count",
    text: "Copy as text",
    puzzLink: "Copy puzz.link",
    copied: "Copied",
    byHand: "Copy this by hand",
  },
  messages: {
    cell: (row: number, col: number): string => `${row},${col}`,
    betweenCells: " ",
    sentence: (text: string): string =>
      text.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/[^.?!]$/, "$&."),
    /** In place of those of the library's messages that speak of its methods. */
    plainer: `
too-slow = it would take { $time }
too-large = it would take { $time } and { $memory } of memory, and the page has { $limit }
in-one-residue = at the very least
in-fixed-choices = for the symmetric choices alone
too-wide-to-sweep = the board is too wide
board-too-large = the board has too many cells for this question
no-engine-finished = try a smaller board, or more rules
list-unfinished = the list could not be finished
step-direct = { $moves }. This follows from { $reasons }
step-supposed = { $moves }. Otherwise this could not all hold: { $reasons }
step-searched = { $moves }. Otherwise, in every case, this could not all hold: { $reasons }
reasons-and-cells = { $reasons }; and what is known at { $cells }
give-number-or-hole = give it one, or make it a hole
local-search-stuck = the search can go no further
`,
  },
};
