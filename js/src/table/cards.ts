// Cards and moves as text. This is notation only: Python says what is legal.
import type { Frame } from "../protocol";

export const SUITS = [..."CDHS"];
const RANKS = "A23456789TJQK";
const RANK_NAMES = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

export const DECK = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));
export const suitOf = (card: string) => card.charAt(1);
export const rankOf = (card: string) => RANKS.indexOf(card.charAt(0)) + 1;
export const cardOf = (rank: number, suit: string) => RANKS.charAt(rank - 1) + suit;
export const suitName = (suit: string) => SUIT_NAMES[SUITS.indexOf(suit)] ?? "";
export const cardName = (card: string) =>
  `${RANK_NAMES[rankOf(card) - 1]} of ${suitName(suitOf(card))}`;

export const fansOf = (frame: Frame) => frame.fans.map((fan) => (fan ? fan.split(" ") : []));

export function splitMove(move: string): { card: string; target: string } {
  const [card = "", target = ""] = move.replace("*", "").split("-");
  return { card, target };
}

/** The frame with one card slid to where a move names, to show until Python answers. */
export function sketchMove(frame: Frame, move: string): Frame {
  const { card, target } = splitMove(move);
  const fans = fansOf(frame);
  const to = fans.findIndex((fan) => (target === "E" ? !fan.length : fan.includes(target)));
  return {
    ...frame,
    fans: fans.map((fan, index) =>
      [...fan.filter((other) => other !== card), ...(index === to ? [card] : [])].join(" "),
    ),
    home: frame.home.map((height, suit) =>
      target === "F" && SUITS[suit] === suitOf(card) ? rankOf(card) : height,
    ),
    moved: card,
    arrows: [],
    marks: [],
    shapes: [],
  };
}

export const deckOf = (frame?: Frame) => frame?.deck ?? DECK.length;
