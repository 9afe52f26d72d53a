export const MAZE_EDITOR_MESSAGES = {
  'editor.maze-chase': 'Maze',
  'editor.wall': 'Wall',
  'editor.dot': 'Spark: a dot',
  'editor.pellet': 'Star: a pellet',
  'editor.floor': 'Bare floor',
  'editor.player': 'Player: P',
  'editor.chaser': 'Bat: a chaser',
  'editor.house': 'Bats’ house',
  'editor.door': 'Door of the house',
};
