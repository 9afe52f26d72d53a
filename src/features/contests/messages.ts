/** The text of contests, and of a leaderboard on its own. `{server}` is the server's host name. */
export const CONTEST_MESSAGES = {
  leaderboard: 'Leaderboard',
  'leaderboard.title': 'Leaderboard',
  contest: 'The contest',
  'contest.play': 'Play',
  'contest.playAgain': 'Play again',
  'contest.playForReal': 'Enter the contest',
  'contest.practise': 'Practice',
  'contest.isPractice': 'Practice: this game does not count.',
  'contest.lives': '{count, plural, one {# life} other {# lives}}',
  'contest.dates': '{opens} to {closes}',
  'contest.until': 'Ends on {time}',
  'contest.endedOn': 'Ended on {time}',
  'contest.attemptsLeft': '{count, plural, one {# attempt} other {# attempts}} left today',
  'contest.notOpen': 'The contest opens on {time}.',
  'contest.closed': 'The contest has ended.',
  'contest.signIn': 'Sign in to this site to enter.',
  'contest.banned': 'The staff have barred you from this contest.',
  'contest.noAttempts': 'No attempts left. You get more on {time}.',
  'contest.noMoreAttempts': 'You have used all your attempts.',
  'contest.down': 'The server cannot be reached.',
  'contest.notStarted': 'The server cannot start your game just now. No attempt was spent.',
  'contest.unknown': 'This contest does not exist, or has been removed.',
  'contest.badToken': 'Your sign-in could not be checked. Sign in again, or reload the page.',
  'contest.question': 'Enter the contest?',
  'contest.consent':
    'Your scores and replays go to {server}. Anyone can see them, with the name below. You can remove them in Settings.',
  'contest.publicName': 'Public name',
  'contest.agree': 'Yes, play',
  'contest.allowance': 'Resume within {time}, or the game ends with your score so far.',
  'contest.expired': 'The pause was too long, so that game has ended.',
  'contest.end': 'End game',
  'contest.endQuestion': 'End this game? Your score so far counts.',
  'contest.loss.attempt': 'The rest of this attempt',
  'contest.rank': 'Entered: {score}. Your best is in place {rank}.',
  'contest.entered': 'Entered: {score}.',
  'contest.stands': 'Your earlier {score} stands.',
  'contest.noEntry': 'This game has no score to enter.',
  'contest.delayed': 'Your score has not reached the server yet. Keep this page open.',
  'contest.signInAgain':
    'Your sign-in has run out. Sign in again now, and your score will be sent.',
  'contest.refused.too-late': 'The end of this game reached the server too late.',
  'contest.help':
    'Your best score counts. Your score is sent as you play, and stands if you leave. Pauses may last two minutes in all. Practice is free, and does not count.',
  'contest.help.attempts':
    'You have {count, plural, one {# attempt} other {# attempts}} a day, and starting a game uses one.',
  'contest.help.fresh': 'Each attempt is a different game.',
  'contest.help.daily': 'Everyone plays the same game, which is new each day.',
  'contest.help.shared': 'Everyone plays the same game.',
  'contest.whatIsSent':
    'The game asks {server} for this contest and its table, which shows it your network address. Only if you say yes, it sends your scores and replays, for anyone to see, with your public name.',
  'contest.whatSignInSends':
    'This site’s sign-in goes with those requests. The server keeps the site’s id for you with your entries, and the site and its staff can see it. It is never public.',
  'contest.whatKeyDoes':
    'A random key goes with them, which counts your attempts and lets you remove your entries.',
  'contest.whatIsStored':
    'This browser keeps the settings you change and, once you say yes, that answer, any key and name, and a score that waits to be sent.',
  'contest.remove': 'Remove my entries',
  'contest.removeQuestion': 'Remove your entries from this contest?',
  'contest.loss.entries': 'Your scores, replays and place in this contest',
  'contest.removeNote': 'You get no attempts back.',
  'contest.level': 'Level {level}',
};

export type ContestMessageName = keyof typeof CONTEST_MESSAGES;
