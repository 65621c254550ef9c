/** The signs of allegiance that hang faintly behind a figure: outlines within 10 of their centre. */
export const EMBLEMS = {
  cog: 'M0-10L3-6L8.7-5L7 0L8.7 5L3 6L0 10L-3 6L-8.7 5L-7 0L-8.7-5L-3-6ZM0-3a3 3 0 1 0 .1 0Z',
  wings: 'M0-10L2 2Q8 0 7-7Q14 6 0 10Q-14 6-7-7Q-8 0-2 2Z',
  star: 'M0-10L2.4-2.4L10 0L2.4 2.4L0 10L-2.4 2.4L-10 0L-2.4-2.4Z',
  hexagon: 'M0-10L8.7-5V5L0 10L-8.7 5V-5ZM0-6L-5.2-3V3L0 6L5.2 3V-3Z',
  chevrons: 'M0-10L9-3V1L0-5L-9 1V-3ZM0-1L9 6V10L0 4L-9 10V6Z',
  fangs: 'M-9-8L0-4L9-8L5 10L2-1H-2L-5 10Z',
  sun: 'M0-10a10 10 0 1 0 .1 0ZM0-7a7 7 0 1 1-.1 0ZM0-4a4 4 0 1 0 .1 0Z',
  crown: 'M-9 7L-10-6L-4-1L0-9L4-1L10-6L9 7Z',
  cells: 'M0-10a4 4 0 1 0 .1 0ZM-5 0a4.6 4.6 0 1 0 .1 0ZM5.4 1a3.6 3.6 0 1 0 .1 0Z',
} as const;

export type Emblem = keyof typeof EMBLEMS;
