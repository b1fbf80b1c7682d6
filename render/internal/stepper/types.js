// What the Go files of this package send to page.js. They say what each field means. This file is only for the type checker.

/**
 * @typedef {object} Story
 * @property {Frame[]} frames
 * @property {number} opening
 * @property {{before: string, swatch: string, after: string}[][] | null} legends
 * @property {Film} film
 * @property {Log[]} histories
 */

/**
 * @typedef {object} Frame
 * @property {number} beat
 * @property {string} address
 * @property {string} label
 * @property {number} milliseconds
 * @property {number} legend
 * @property {Words[]} panels
 */

/**
 * @typedef {object} Words
 * @property {number} steps
 * @property {boolean} over
 * @property {{value: string, label: string, tone: string}[]} figures
 * @property {{heading: string, value: string, detail: string, tone: string}[]} cards
 * @property {string} text
 * @property {Queue | null} queue
 * @property {Next | null} next
 */

/**
 * @typedef {object} Queue
 * @property {string} heading
 * @property {{title: string, chars: number}[]} columns
 * @property {{node: number, cells: string[], change?: string, working?: string, skipped?: number}[]} rows
 * @property {string} omitted
 */

/** @typedef {{node: number, reason: string}} Next */

/** @typedef {{inks: number[], blockEnds: number[], reels: Reel[]}} Film */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @typedef {object} Reel
 * @property {number[]} columns
 * @property {number[]} rows
 * @property {Box} inked
 * @property {Box} board
 * @property {Box} view
 * @property {number[]} slots
 * @property {number[]} blocks
 * @property {number[]} ends
 */

/**
 * A history, as it is sent.
 * @typedef {object} Log
 * @property {number} width
 * @property {number[]} walls
 * @property {number[]} cells
 * @property {number[]} details
 * @property {string[]} detailTexts
 * @property {number[]} begins
 * @property {number[]} firsts
 * @property {string} kinds
 * @property {number[]} steps
 * @property {number[]} nodes
 * @property {number[]} froms
 * @property {number[]} prices
 * @property {number[]} courses
 * @property {number[][]} ways
 * @property {string[][]} figures
 * @property {(number | null)[]} keys
 * @property {Record<"position" | "wall" | "unreached" | "waiting" | "settled" | "abandoned" | "from" | "start", string> & {figures: string[]}} words
 * @property {Record<"wall" | "unreached" | "settled" | "behind" | "tied" | "later", string>} reasons
 */
