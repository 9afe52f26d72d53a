export const BRICK_EDITOR_MESSAGES = {
  'editor.arkapong': 'Bricks',
  'editor.empty': 'Nothing',
  'editor.tough2': 'Tough brick: two hits',
  'editor.tough3': 'Tough brick: three hits',
  'editor.plain1': 'Brick in a second colour',
  'editor.plain2': 'Brick in a third colour',
  'editor.portal1': 'Portal of a second pair',
  'editor.portal2': 'Portal of a third pair',
  'editor.splitter': 'Splitter',
  'editor.wind': 'Wind',
};
