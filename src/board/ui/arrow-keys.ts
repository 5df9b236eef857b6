/** How far a left or right arrow key moves along a line: 1 is onwards, whichever way the text runs. */
export function stepAlongLine({ key, currentTarget }: KeyboardEvent): number {
  const rightwards = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
  const { direction } = getComputedStyle(currentTarget as Element);
  return direction === 'rtl' ? -rightwards : rightwards;
}
