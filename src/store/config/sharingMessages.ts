/** The text of buttons that copy or share, which several features fetch. */
export const SHARING_MESSAGES = {
  shareLink: 'Share a link',
  copyLink: 'Copy the link',
  saveFile: 'Save as a file',
  copied: 'Copied',
  copyByHand: 'Select it below to copy it',
};
