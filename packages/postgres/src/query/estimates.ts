const EXACT_BELOW = 10_000;
const UNITS = [
  { size: 1e9, suffix: 'B' },
  { size: 1e6, suffix: 'M' },
  { size: 1e3, suffix: 'k' },
];

/** 1234567 is 1.23M. */
export function formatEstimate(amount: number): string {
  const unit = UNITS.find(({ size }) => amount >= size);
  if (!unit || amount < EXACT_BELOW) return String(Math.round(amount));
  return `${Number((amount / unit.size).toPrecision(3))}${unit.suffix}`;
}
