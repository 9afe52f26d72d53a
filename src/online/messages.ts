/** The text of the boards. `{server}` is the server's host name. */
export const ONLINE_MESSAGES = {
  'online.play': 'Play online',

  'online.day': 'Today',
  'online.week': 'This week',
  'online.all': 'All time',
  'online.device': 'This device',
  'online.site': 'This site',
  'online.previousBoard': 'Previous table',
  'online.nextBoard': 'Next table',
  'online.level': 'Level {level}',
  'online.more': 'More',
  'online.loading': 'Loading…',
  'online.down': 'The world table cannot be reached.',
  'online.nearYou': 'Near you',
  'online.watchRow': 'Watch the replay of {name}',
  'online.gone': 'That replay is gone',
  'online.goneAdvice': 'Its score has been removed from the server.',

  'online.ranked': 'Ranked: counts for the world table',
  'online.unranked': 'Unranked game',
  'online.unranked.mode': 'Unranked: this mode has no world table',
  'online.unranked.setup': 'Unranked: only the standard game, from its start, counts',
  'online.unranked.waiting': 'Unranked until the server answers',
  'online.unranked.down': 'Unranked: the server cannot be reached',
  'online.unranked.save': 'A new game is ranked, but the saved one is not',
  'online.unranked.off': 'Unranked: you are not sending scores',
  'online.unranked.banned': 'Unranked: this server has banned you',

  'online.question':
    'Send your scores to {server}? Anyone can see them, with your nickname and replays.',
  'online.sending': 'Sending your score…',
  'online.delayed': 'The server cannot be reached. Your score will be sent later.',
  'online.delayedForVisit': 'The server cannot be reached. Keep this page open to send your score.',
  'online.deferred': 'The server cannot take your score just now. It will be sent later.',
  'online.deferredForVisit':
    'The server cannot take your score just now. Keep this page open to send it.',
  'online.rank': 'Your world rank: {rank}',
  'online.rankToday': 'Your world rank today: {rank}',
  'online.deviceRank': 'On this device',
  'online.nameRefused': 'The server does not show that nickname. Try another.',
  'online.publicName': 'Public nickname',
  'online.nameSent': 'All your scores have this nickname.',
  'online.nameDelayed': 'The server cannot be reached. Your nickname will be sent later.',
  'online.notSent': 'Your score was not sent.',
  'online.sent': 'Your score is on the world table',
  'online.refused': 'The server did not take this score.',
  'online.refused.ticket-expired': 'This game began too long ago for the world table.',
  'online.refused.copied': 'Another player has sent this very game.',
  'online.refused.banned': 'The server takes no scores from this player.',

  'online.whatIsStored':
    'This browser keeps the settings you change and, only if you say yes, your nickname, scores with their dates and replays, saved games and progress.',
  'online.whatIsSent':
    'The game asks {server} for its tables and seeds, which shows it your network address. Only if you say yes, it sends your nickname and replays, for anyone to see, with a random key.',
  'online.keyIsStored':
    'This browser keeps that key, which lets you remove them, your public nickname, and any score that waits to be sent.',
  'online.keyIsForVisit': 'That key lets you remove them, but it is lost when you leave this page.',
  'online.rooms':
    'If you play online, the others in the room see your moves and the name you type there, and this browser keeps a token for that room, good for 12 hours, to get your seat back.',
  'online.sendScores': 'Send my scores to the world table',
  'online.stopQuestion': 'Stop sending scores to {server}?',
  'online.stop': 'Stop sending',
  'online.loss.waiting': '{count, plural, one {# score} other {# scores}} not yet sent',
  'online.remove': 'Remove my scores from the server',
  'online.removeQuestion': 'Remove your scores from {server}?',
  'online.loss.rows': 'Your scores and replays on {server}',
  'online.loss.key': 'Your key for {server}, and any score that waits to be sent',
  'online.removing': 'Removing…',
  'online.removed': 'Your scores are removed from the server.',
  'online.removeFailed': 'The server cannot be reached, so nothing was removed. Try again later.',
  'online.otherDatabase':
    'The server has changed its database, so your older scores could not be removed. Try again later.',
  'online.eraseQuestion':
    'Remove your scores from {server} too? Erasing destroys the only key that can.',
  'online.eraseAndRemove': 'Remove them and erase',
  'online.eraseAndLeave': 'Leave them and erase',
};

export type OnlineMessageName = keyof typeof ONLINE_MESSAGES;
