export const SURVIVAL_MESSAGES = {
  'survival.goal':
    'Last as long as you can. Every 20 seconds a wave speeds the ball up, and brings something new. A block scores 5 once you have touched the ball. Blocks in a row raise the multiplier to ×8, and a return that hits none lowers it. Get the ball past the computer’s paddle for 25. Only your own miss costs a life. A paddle that has not moved for 20 seconds lets the ball through, so keep moving.',
  'survival.keys': '{up} {down} or the mouse to move · aim with the paddle’s ends',
  'survival.keys.turned': '{left} {right} or the mouse to move · aim with the paddle’s ends',
  'survival.wave': 'Wave',
  'survival.waveNumber': 'Wave {wave}',
  'survival.newOption': 'Wave {wave}: {option}',
  'survival.faster': 'Wave {wave}: faster',
  'survival.ace': 'Ace!',
};
