class BudgetSpent extends Error {}

/**
 * A limit on work, counted in units of about a nanosecond. It stands in for a clock, so that a game gets the same analysis on any
 * machine and under any load.
 */
export class Budget {
  #left: number;

  constructor(work = Infinity) {
    this.#left = work;
  }

  spend(work: number): void {
    this.#left -= work;
    if (this.#left < 0) throw new BudgetSpent();
  }

  /** The result of `task`, or null if it runs through what is left. */
  attempt<Result>(task: (budget: Budget) => Result): Result | null {
    try {
      return task(this);
    } catch (error) {
      if (error instanceof BudgetSpent) return null;
      throw error;
    }
  }
}
