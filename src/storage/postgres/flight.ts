import pg from 'pg';
import { camelCase, type Row, type Value } from '../database.js';

const { INT2, INT4, INT8, FLOAT8, NUMERIC } = pg.types.builtins;
// Instants and counts are bigint, but none comes near 2^53.
const NUMBER_TYPES: readonly number[] = [INT2, INT4, INT8, FLOAT8, NUMERIC];

export interface Statement {
  sql: string;
  values: readonly Value[];
  /** Filled in as the answer arrives. */
  rows: Row[];
}

/** What a connection knows of a statement. One with an empty name is planned again every time. */
interface Plan {
  name: string;
  columns: { key: string; isNumber: boolean }[];
}

export type Plans = Map<string, Plan>;

/**
 * Statements that travel together: one write, one answer, and the first error skips the rest. The driver's own
 * pipeline has each statement described and answered by itself, which takes both ends about twice as long.
 */
export class Flight implements pg.Submittable {
  readonly landed: Promise<void>;
  readonly #statements: readonly Statement[];
  readonly #known: Plans | null;
  readonly #plans: Plan[] = [];
  #answered = 0;
  handleReadyForQuery!: () => void;
  handleError!: (error: Error) => void;

  /** `known` holds the connection's named statements, and is null if it cannot keep any. */
  constructor(statements: readonly Statement[], known: Plans | null) {
    this.#statements = statements;
    this.#known = known;
    this.landed = new Promise((resolve, reject) => {
      this.handleReadyForQuery = resolve;
      this.handleError = reject;
    });
  }

  submit(connection: pg.Connection): void {
    connection.stream.cork();
    for (const { sql, values } of this.#statements) {
      const known = this.#known?.get(sql);
      const plan = known ?? this.#newPlan(sql, values);
      this.#plans.push(plan);
      if (!known) connection.parse({ name: plan.name, text: sql, types: [] }, true);
      connection.bind({ statement: plan.name, values: values.map((value) => value?.toString() ?? null) }, true);
      if (!known) connection.describe({ type: 'P' }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.#plans[this.#answered]?.columns.push(
      ...fields.map(({ name, dataTypeID }) => ({ key: camelCase(name), isNumber: NUMBER_TYPES.includes(dataTypeID) })),
    );
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const row: Row = {};
    this.#plans[this.#answered]?.columns.forEach(({ key, isNumber }, at) => {
      const text = fields[at] ?? null;
      row[key] = isNumber && text !== null ? Number(text) : text;
    });
    this.#statements[this.#answered]?.rows.push(row);
  }

  handleCommandComplete(): void {
    this.#answered += 1;
  }

  /** Only statements with parameters come again and again. */
  #newPlan(sql: string, values: readonly Value[]): Plan {
    if (!this.#known || values.length === 0) return { name: '', columns: [] };
    const plan = { name: `wordle_${this.#known.size}`, columns: [] };
    this.#known.set(sql, plan);
    return plan;
  }
}
