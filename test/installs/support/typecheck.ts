import { shell } from './shell.ts';

/** Gives the compiler's complaints. It checks the shipped declarations too. */
export const typecheck = (folder: string, files: string, module: 'preserve' | 'nodenext') =>
  shell(
    folder,
    `tsc --noEmit --strict --skipLibCheck false --target es2022 --jsx react-jsx ` +
      `--module ${module} ${files}`,
  );
