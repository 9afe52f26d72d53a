import { errorsFrom } from '../text.js';

/** Why a file is refused, and what an import changed. */
export const IMPORT_MESSAGES = {
  'import.tooLong': 'it is over {most} characters long, which is too long for levels',
  'import.notText': 'it is not plain text; save it as text in UTF-8',
  'import.noGrid': 'there is no grid of letters or numbers in it',
  'import.tooLarge': 'its grid is {columns} by {rows}, and a side can have {most} cells at most',
  'import.firstGrid': 'it has {count} mazes, and the first was taken',
  'import.addedPlayer': 'a start for the player was added',
  'import.addedChasers': 'starts for the bats were added',
  'import.closedEdge': 'gaps in the outer wall that led nowhere were closed',
  'import.unreachable': 'what the player could not reach was taken out',
  'import.openedHouse': 'the bats’ house had no way out, and became floor',
  'import.nothingToBreak': 'levels with nothing to break were left out: {levels}',
  'import.nearest':
    'the bricks or bonuses {symbols} became the ones of ours that are most like them',
  'import.droppedBonuses': 'the bonuses {symbols} were dropped, since we have none like them',
  'import.cutRows': 'rows that were too long were cut',
  'import.lostLetters': 'some letters of a title or a name could not be read',
  'import.empty': '{symbol} was taken for empty space, since most of the edge has it',
};

export const importNote = /* @__PURE__ */ errorsFrom(IMPORT_MESSAGES);
