// `npm run eval:readiness -- FILE` scores the readiness model on a matrix of 0s and 1s.
import { readFile } from 'node:fs/promises';
import {
  evaluate,
  MatrixError,
  parseMatrix,
  type Matrix,
} from '#modules/practice/model/evaluation.ts';
import { SetupError } from '#server/settings.ts';
import { fileArgument, runCommand } from './command.ts';

async function readMatrix(path: string): Promise<Matrix> {
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    throw new SetupError(
      `${path} could not be read (${(error as NodeJS.ErrnoException).code ?? 'too large'}).`,
    );
  });
  try {
    return parseMatrix(text);
  } catch (error) {
    throw error instanceof MatrixError ? new SetupError(`${path}: ${error.message}`) : error;
  }
}

await runCommand(async () => {
  const matrix = await readMatrix(
    fileArgument('npm run eval:readiness -- FILE\nFILE holds 0s and 1s, one student a row.'),
  );
  const figures = Object.entries(evaluate(matrix)).map(([name, value]) => [
    name,
    Number(value.toFixed(4)),
  ]);
  console.log(JSON.stringify(Object.fromEntries(figures)));
});
