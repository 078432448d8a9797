// To the rules every empty fan is the same, but a King should stay where the player put it.

export class Kings {
  private readonly wishes = new Map<string, { from: number; place: number }>();
  private keep = (_: string): unknown => undefined;

  /** Start from wishes that were kept, as "KS 3 7,KD 1 8", and keep those to come. */
  restore(kept: string, keep: typeof this.keep): void {
    this.keep = keep;
    for (const [king = "", from, place] of kept.split(",").map((wish) => wish.split(" "))) {
      if (place) this.wishes.set(king, { from: Number(from), place: Number(place) });
    }
  }

  /** A King leaves the fan at `from`, as Python counts, for the empty `place` on the table. */
  put(king: string, fans: string[][], place: number): void {
    this.wishes.set(king, { from: fans.findIndex((fan) => fan.includes(king)), place });
    this.keep([...this.wishes].map(([card, it]) => `${card} ${it.from} ${it.place}`).join());
  }

  /** The fans, with those that such Kings began moved to their places. */
  placed(fans: string[][]): string[][] {
    const wishOf = ([king = ""]: string[], index: number) => {
      const wish = this.wishes.get(king);
      return wish && wish.from !== index ? wish : undefined;
    };
    const shown = fans.map((fan, index) => (wishOf(fan, index) ? [] : fan));
    fans.forEach((fan, index) => {
      const { place } = wishOf(fan, index) ?? {};
      if (place === undefined) return;
      shown[shown[place]?.length ? shown.findIndex((other) => !other.length) : place] = fan;
    });
    return shown;
  }
}
