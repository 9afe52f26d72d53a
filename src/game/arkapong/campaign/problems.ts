import { errorsFrom } from '../../core/text.js';

export const LEVEL_PROBLEMS = {
  'levels.empty': 'it is empty; leave it out to play the built-in levels',
  'levels.tooLong': 'it is over {most} characters long',
  'levels.tooMany': 'there can be {most} levels at most',
  'levels.tooLarge': 'a level is {columns} by {rows} bricks at most',
  'levels.tooTall': 'a level can have {most} rows at most; put --- between levels',
  'levels.tooWide': 'a row can have {most} cells at most',
  'levels.stray': '{character} is not a brick; use . for an empty cell, or {bricks}',
  'levels.unknownSetting': 'a setting must be par, world, boss, version, title, author or upright',
  'levels.badSetting': '{setting} must be a whole number from 1 to {most}',
  'levels.newer': 'this release reads versions up to {most}',
  'levels.oddPortal': 'a portal needs exactly one twin, but the level has {count} of {character}',
  'levels.bossLane': 'the first {columns} columns must be empty for the boss',
  'levels.unbreakable': 'this level has no brick that can be broken',
  'levels.needsVersion': '{setting} needs a line that says version: 2',
  'levels.yesOrNo': '{setting} must be yes or no',
  'levels.longSetting': '{setting} can have {most} characters at most',
  'levels.bossRows': 'the top {columns} rows must be empty for the boss',
};

export const levelError = /* @__PURE__ */ errorsFrom(LEVEL_PROBLEMS);
