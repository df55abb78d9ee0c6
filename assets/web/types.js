// The shapes of the server's answers, as far as the page reads them. `src/server/wire.rs` and `src/server/page`
// write them. No browser loads this file.

/**
 * @typedef {[number, number]} Xy
 * @typedef {{d: string, fill?: string, stroke?: string, width?: number}} Path
 * @typedef {{text: string, at: Xy, size: number, bold: boolean, fill: string, anchor: string}} Label
 * @typedef {{size: Xy, shapes: (Path | Label)[]}} Figure
 * @typedef {[sentence: string, news: string]} Line
 * @typedef {{size: number, origin: Xy, pitch: number, ink: number}} Lattice `origin` is the place of a1.
 * @typedef {{words: string, tall: Figure, wide: Figure}} Face
 */

/**
 * @typedef {object} Kit
 * @property {string} lang
 * @property {{code: string, name: string}[]} languages
 * @property {Record<string, string>} words
 * @property {Record<string, Figure>} art
 */

/**
 * @typedef {object} DotBoard
 * @property {"dots"} kind
 * @property {Lattice} lattice
 * @property {Figure} figure
 * @property {number} picks How many dots spell an act; none if the paper is only to be looked at.
 * @property {string} prefix What that act starts with.
 * @property {string[]} given Dots that a puzzle has picked already.
 * @property {string[]} choices Acts that are made by touching their line or square.
 * @property {string | null} miss What to say to a touch on none of them.
 * @property {boolean} previews Whether a preview may tell legal acts from others.
 * @property {number} seat
 * @property {string | null} stroke
 * @property {string | null} hidden
 */

/**
 * @typedef {object} CubeBoard
 * @property {"cubes"} kind
 * @property {Lattice} lattice
 * @property {Figure} figure
 * @property {Record<string, {art: string, name: string, why: string | null}>} cubes `why` it cannot be taken.
 * @property {string} held The picture of a cube in the hand.
 * @property {{suffix: string, art: string}[]} dots Towards the player, and towards the partner.
 * @property {number} moves
 * @property {string | null} last
 * @property {{emblem: number, words: string}[]} history The latest moves, newest first.
 * @property {string | null} advice
 * @property {string[]} lines
 */

/**
 * @typedef {{figure: Figure, words: string, squares: string[]}} Token
 * @typedef {{tokens: Token[], squares: string[], totals: string, ledger: {words: string, points: number}[] | null}} Tray
 * @typedef {{count: number, words: string}} Tally The games won, during a rematch.
 * @typedef {{emblem: number, plays: boolean, wins: boolean, tally: Tally | null, cubes: {count: number, unit: string} | null, tray: Tray | null}} Player
 * @typedef {{seat: number, face: Face | null, news: string | null}} Held `news` while it has not been looked at.
 * @typedef {{pile: Figure, left: string, held: Held[], how: string}} Objectives
 * @typedef {{face: Face, how: string, is_challenge: boolean}} CardOnTable
 * @typedef {{turn: number, action: Face | null, objectives: Objectives | null, on_table: CardOnTable | null}} Cards
 * @typedef {{entry: number, stops: boolean, points: number, squares: string[]}} Entry
 * @typedef {{act: string, kind: string, icon: string, words: string, question: string | null}} Button
 * @typedef {{figure: Figure, title: string, cheer: string | null, next: string, won: boolean}} Result
 * @typedef {{emblem: number | null, mood: string, lines: Line[]}} Banner
 */

/**
 * @typedef {{kind: string, task: string, how: string, figures: Figure[], lattice: Lattice, lines: string[]}} Question
 * @typedef {{is_right: boolean, title: string, verdict: string, why: string, figure: Figure}} Mark
 * @typedef {{title: string, marks: Mark[]}} Marked
 * @typedef {{pupil: string, name: string, questions: Question[] | null, result: Marked | null}} Sheet
 * @typedef {{id: string, sheets: Sheet[]}} Check
 */

/**
 * @typedef {object} Page
 * @property {{round: string | null, table: string | null, stars: string | null}} place
 * @property {Banner} banner
 * @property {DotBoard | CubeBoard | null} board
 * @property {Player[]} players
 * @property {Cards | null} cards
 * @property {{entries: number, latest: Entry[]} | null} moments
 * @property {string | null} tip
 * @property {Result | null} result
 * @property {Check | null} check
 * @property {Button[]} buttons
 */

/**
 * @typedef {object} Moment
 * @property {number} seat
 * @property {number} points
 * @property {Figure} board
 * @property {{figure: Figure, line: Line}[]} frames
 * @property {{corners: string, is_right: boolean, sides: boolean, angles: boolean, verdict: Line}} [claim]
 * @property {Face} [card]
 * @property {string} onward
 */

/**
 * @typedef {{face: Face | null, answer: string | null, can_show: boolean}} Secrets
 * @typedef {{id: string, name: string, taken: boolean}} Listed
 * @typedef {{id: string, name: string, has_device: boolean}} Sitter
 * @typedef {{name: string, pupils: Sitter[], computer: string | null, mine: boolean}} Seat
 * @typedef {{state: string, length: number, ends: number | null, left: number | null}} Clock
 */

/**
 * @typedef {object} View
 * @property {number} revision
 * @property {number} step
 * @property {number | null} table
 * @property {string} state
 * @property {string} activity
 * @property {boolean} held
 * @property {string[]} legal
 * @property {string[]} offers
 * @property {number[] | null} scores
 * @property {number | null} seat
 * @property {Seat[]} seats
 * @property {{id: string, name: string}[]} pupils
 * @property {{number: number, game: string} | null} round
 * @property {Clock | null} clock
 * @property {{task: string, board: {squares?: {position: {drawn: string[]}}}} | null} game
 * @property {Page} page
 */

export {};
