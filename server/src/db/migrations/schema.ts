/** What the migrations share. */
import type { ColumnDefinitionBuilder } from 'kysely';
import type { Engine } from '../engine.js';
import type { Database } from '../tables.js';

export type Migration = (db: Database, engine: Engine) => Promise<void>;

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull();
export const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().primaryKey();

export async function runAll(statements: { execute(): Promise<unknown> }[]): Promise<void> {
  for (const statement of statements) await statement.execute();
}

/** A column that names a score. Its row goes when the score does. */
export const ofScore = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('arkapong_scores.id').onDelete('cascade');
