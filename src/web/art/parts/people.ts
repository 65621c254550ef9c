/** Busts, in the order in which they are drawn. The eyes are at y = -8, the chin at 12 and the shoulders at 24. */
const TORSO = 'M0 19L9 17L28 24Q35 27 36 38L42 130H0Z';
const NECK = 'a- M0 0H6.5V18L0 24Z';
const SKULL = 'a M0-27C9-27 13-21 13-11C13 0 9 10 0 12Z';
const EYES = 'white M3.2-7.2Q6-9.6 9.4-7.6Q6.4-5.8 3.2-7.2Z;k o 6 -7.7 1.4;k ~.7 M3-7.4Q6-9.8 9.6-7.8';
const FEATURES = `${EYES};k ~1.1 M2.8-10.8L7-12.2L10-11.4;a- M0-1.4L2.4-.6L0 1Z;a- ~1.2 M0 5L3.6 4.7`;
const FACE = `${NECK};a o 13 -6 2 3.6;${SKULL};${FEATURES}`;
const BUG_EYES = 'k o 7.5 -9 4.2 4.8;white o 6.4 -10.8 1';
const CROWN_OF_HAIR = 'M0-30C11-30 16-22 14-8L12-15Q8-21 0-20Z';

export const CLOTHES: Readonly<Record<string, string>> = {
  tunic: `a ${TORSO};!a- ~2.4 M-10 18L9 50M10 18L0 34;a- ~.8 M25 36L27 130`,
  robe: `a ${TORSO};b M0 19L10 17L13 130H0Z;a- M9 15L20 19L19 130H12Z;!b- ~2 M-8 19L8 44M8 19L0 31`,
  vest: `b ${TORSO};a M9 17L25 23L24 130H9L12 36Z;b+ M5 16L11 16L10 26L2 24Z;a+ M14 36H22V42H14Z`,
  jacket: `a ${TORSO};b M0 19H8L6 130H0Z;a+ M7 13L15 16L19 26L13 29L14 34L6 44Z`,
  uniform: `a ${TORSO};a- M0 14H8V21L0 23Z;!a- ~.8 M0 23L-19 28V130;!red M9 30H22V32.4H9Z;!blue M9 33.4H22V35.8H9Z`,
  gown: `a ${TORSO};a+ M0 15H7L9 20L0 23Z;b ~1.8 M13 20Q10 33 0 35;b o 0 37 2.8;a- ~.8 M24 34L27 130`,
  mantle: `<a- M0 18L34 20L54 130H0Z;b ${TORSO};a M6 12L15 9L18 19L38 24L48 130H26L20 32L7 22Z;gold ~1 M17 26Q8 32 0 31`,
  poncho: `a M0 17L11 15L32 24L52 130H0Z;b ~3 M31 28L0 48;a- M0 14H9L14 20L0 29Z`,
  flightsuit: `a ${TORSO};white M8 17L19 21L18 130H0V26Z;slate M0 32H9V46H0Z;red M2 35H6V38H2Z;slate M0 15H8L10 20L0 25Z`,
  armour: `k ${TORSO};a M0 24L9 21L20 22L22 40L1 43Z;b M23 22Q37 22 39 42L25 40Z;a M0 46L20 43V130H0Z;a M27 44L38 46L42 130H30Z`,
  harness: `a ${TORSO};b ~4 M17 22L13 130;!b ~5 M-21 23L22 62;!silver ~3.4 M-14 29.4L-12 31.2M-5 37.5L-3 39.3`,
  pelt: `a M0 12L16 13L31 23L30 26L38 32L36 35L44 130H0Z;a- ~1 M10 26L12 36M20 28L22 40M3 32V42;!b ~6 M-21 22L22 62`,
  chassis: `a- M0 0H3.5V24H0Z;a M0 21H22L19 46L8 54V130H0Z;a- o 27 27 7;a ~6 M30 32L35 130;b o 0 37 5;k o 0 37 2.4`,
  console: `<k M0 14L34 20L56 130H0Z;a ${TORSO};slate M0 20L10 16L29 23L22 31H0Z;k ~2.4 M12 18L9 31;k M0 35H9V48H0Z
    *red M3 38H5V39H3Z`,
};

export const HEADS: Readonly<Record<string, string>> = {
  human: FACE,
  youth: `${NECK};a o 13.5 -5 2.2 3.4;a M0-26C10-26 14-19 14-9C14 2 8 10 0 10Z;${FEATURES}`,
  gaunt: `${NECK};${SKULL};a- M12-3L6 1L7 8Z;a- o 6.2 -8 4.6 3.4;b o 6 -7.7 2.6 1.3;k o 6 -7.7 .9
    k ~1 M2.4-10L10-12.6M0 5L4 5.8;a- M0-2L2.2-.4L0 1.4Z`,
  twilek: `<a- ~9 M8-23Q23-20 20 4;a ~6 M20 2Q18 22 23 42;${FACE};b M0-28Q13-28 14.5-12L15 0L12-4L11-15L0-18Z`,
  togruta: `${FACE};white M0-18V-25L7-28Q13-33 14-41Q22-30 20-14Q24 12 16 40Q11 20 12.5-12Q8-18 0-18Z
    b ~2.6 M13-29L18-31M14-18L19-20M14-3L20-4M14 10L20 10M14.6 23L18.6 24;white M5 0L10-3L9 2Z`,
  zabrak: `${FACE};b M0-27H3L2-17L0-13ZM6-23L11-20L5-15ZM12.6-4L5-2L9 6ZM0 7H3L0 12Z
    cream M4-26L7-33L8-24ZM10-22L16-27L12.6-17ZM0-24H1.6L0-33Z`,
  imp: `a M11-12L41-19Q30 0 12 1Z;pink- M15-9L34-15Q26-4 15-3Z;a- M0 4H8V20H0Z;a M0-22C11-22 16-14 16-4Q14 13 0 14Z
    b o 7.4 -4 3.8 3;k o 7.2 -4 2.4;white o 6.4 -5 .7;a- ~.9 M0-15H7M0-12H5M3-8.6L11-8M0 7H5;a- o 0 2 2 1.2`,
  wookiee: `a M0-31Q13-31 16-18L19-4L17-3L21 12L16 11L16 21L9 18L0 26Z;a+ M0-14L10-13L12-2L8 12L0 16Z;k o 6 -9 3.2 2
    sky o 6 -9 1.1;k M0-4H3.4L0 0Z;k M0 4L6 4L3 8H0Z;white M3 4H4.6L3.8 7Z;a- ~1 M2-28L4-17M8-26L11-17M14-6L16 8`,
  ewok: `b M0-27Q20-27 21-2L26 28L0 38Z;a o 15 -23 5;a o 0 -3 15 15;a+ o 0 3 7 6;k o 7 -7 2.8;white o 6.2 -8 .8
    k o 0 -.4 2.8 2;k ~.8 M0 5H3.6`,
  gungan: `<a- M8-18Q24-16 25 44Q12 24 8 0Z;a- M0 0H5V22H0Z;a ~6 M5-14L7-27;yellow o 7 -27 2.8;k o 7 -27 1 2
    a M0-19Q11-19 12-4Q15 12 0 13Z;a+ M0-4Q13-3 12 5Q8 12 0 12Z;k ~1 M0 6Q8 6 11 2;k o 3 -2 .8`,
  hutt: `a M0-27Q18-27 24-8Q36 4 39 28L54 130H0Z;b M0 12Q22 10 26 30L32 130H0Z;orange o 10 -12 5 3.6;k o 10 -12 1 3
    a- ~1.8 M4-14L16-15;k ~2 M0 3Q14 1 21 7;k o 2.6 -5 .9 1.8;b- ~1 M0 22Q14 22 22 18M0 33Q16 33 25 29`,
  calamari: `${NECK};a M0-34C11-34 14-20 14-8Q16 11 0 14Z;a- o 14 -9 6;gold o 15 -9 4;k o 15.4 -9 2.2
    k ~1.1 M0 4Q7 4 10 8;a- o 5 -23 2;a- o 2 -16 1.2`,
  rodian: `${NECK};a ~2 M6-24L9-33;a+ o 9 -33 3 1.4;a M12-10L21-16L14-1Z;${SKULL};${BUG_EYES};a+ M0-2L5 2L3 15H0Z;k o 0 13 1.8 1`,
  duros: `${NECK};a M0-29C13-29 17-18 14-7Q11 9 0 13Z;b M3-6Q5-13 12.5-11Q11-3 3-6Z;k ~1 M0 5L5 6;a- ~.8 M1.6-4L2.6 2`,
  bith: `${NECK};a M0-14L5 12H0Z;a M0-33C17-36 21-16 13-4Q9 11 0 12Z;${BUG_EYES};a- ~.9 M0-31V-20M2 0L6 5M1 3L4 8`,
  longneck: `a- M0-8H3L4 22H0Z;a M0-35C9-35 12-26 10-18Q6-6 0-4Z;k M2.4-18Q4-24 9.4-23Q8-16 2.4-18Z;a- ~.8 M0-9H2`,
  reptile: `${NECK};a M0-28L9-25L14-14L13 2L7 13H0Z;a- M2-27L4-32L7-25Z;b o 8 -11 2.8 2;k o 8 -11 .7 1.8;a- ~1.8 M3-12L12-15
    k M0 4L11 0L6 8H0Z;white M1 4L3 7L4 3L6 6L8 1Z;k o 2.4 -2 .9`,
  tusked: `a M0-24Q14-24 17-8Q24 18 0 22Z;cream M8-22L13-31L13-19Z;k o 7.6 -10 2 1.3;a- ~1.6 M3-12L12-14;b o 0 -2 6 4.4
    k o 2.4 -2 1.2 1.8;k ~1.1 M0 8H11;cream M7 8L10-1L11.4 8Z`,
  feline: `${NECK};a M8-22L22-30L15-8Z;${SKULL};b M12-4L19 4L12 5L13 11L0 17V9Z;yellow o 6.4 -8 3 2;k o 6.4 -8 1.1
    k ~1.2 M2.4-10L10-12.6M0 5H5;k M0-2H3L0 1Z`,
  hare: `${NECK};a o 8 -31 4.4 14;pink o 8 -31 1.8 10;a M0-22C10-22 14-12 14-2Q12 12 0 12Z;k o 6.6 -7 2.2;pink M0-1H2.6L0 2Z
    white M0 5H2.2V10H0Z`,
  tendrils: `<a- ~5 M9-22Q24-14 22 30M8-20Q18-4 15 34;${NECK};${SKULL};${BUG_EYES};k ~1 M0 6Q3 6 5 4`,
  squid: `${NECK};a M0-30L9-24L22-17L13-9L10 6H0Z;sky o 7 -10 2 1.6;a- ~3.4 M3 2Q2 14 4 21M8 2Q10 12 8 18`,
  insect: `a- M0 0H4V22H0Z;<silver- M14 22Q24-12 38-16Q40 10 24 28Z;a M0-31L13-27L10-14L12-6L5 14H0Z;${BUG_EYES};b ~1.4 M3 6L6 18`,
  trunk: `${NECK};a M11-16Q30-20 24 12Q14 6 11-2Z;a M0-25C11-25 15-16 15-6Q13 10 0 11Z;k o 7.4 -10 1.9;a+ ~7 M0-5V14`,
};

export const BEARDS: Readonly<Record<string, string>> = {
  beard: 'a M13-6Q13 12 0 17V8Q5 8 5 4.6Q3 2.6 0 3V1.4L5 1.2Q10 3 13-6Z',
  moustache: 'a M0 1.4Q5 .8 6.4 5L0 3.6Z',
  goatee: 'a M0 1.4Q6 1 6 7L3.6 14H0V8L4 7.6V4L0 3.4Z',
  lips: 'a M0 3.8L1.6 3.3L4.2 4.8Q2 7.2 0 6.8Z',
  scarf: 'a M0-3L13.6-4L13 12L19 22L0 30Z;a- ~.9 M0 6L12 2M0 18L13 13',
  goggles: 'k ~2.4 M0-8H13.6;a o 6.4 -8 5.2;b o 6.4 -8 3.4;white o 5.2 -9.2 .9',
  shades: 'k M0-11H13V-6L4-3.6L0-6Z;*a ~.6 M0-8H10',
  eyepatch: '!k o 6.2 -7.6 4;!k ~1.1 M13-4L-10-20',
  tattoo: '!a M-13-9L-5-15L-2-12L-9-2L-10 4ZM3-13H10V-15H3Z',
};

export const HAIR: Readonly<Record<string, string>> = {
  crop: `a ${CROWN_OF_HAIR}`,
  mop: 'a M0-31C13-31 18-20 16-2L12-6L11-14L0-19Z;!a+ M6-27Q-10-30-13-11Q-2-14 6-22Z',
  quiff: `a ${CROWN_OF_HAIR};!a+ M11-22Q6-36-13-29Q-15-22-11-18Q-2-25 11-22Z`,
  slick: 'a M0-29C10-29 15-22 13.6-8L11.6-14L10-21L4-22L0-19Z',
  balding: 'a M10-23Q16-18 14-6L12-9Z',
  curls: 'a o 0 -26 7;a o 8 -24 6.4;a o 13 -17 4.4;a+ o 4 -28 2.2',
  mane: '<a- M0-28Q19-30 19-4L22 16L14 13L0 14Z;a M0-31C13-31 18-20 17 6L12.6 0L11-14Q5-18 0-24Z',
  long: '<a- M0-28Q18-30 18-4L20 28H0Z;a M0-31C13-31 17-20 17-2Q17 16 21 34Q10 26 12.4-8Q8-19 0-23Z',
  bob: 'a M0-31C14-31 18-18 17 7L11 9L12-12L0-14.6Z',
  buns: `a ${CROWN_OF_HAIR};a o 18 -8 6.6 9;a+ ~.9 M18-13Q23-8 18-3Q15-7 18-9`,
  topknot: `a- o 0 -32 6.4 5;a ${CROWN_OF_HAIR}`,
  braid: `a ${CROWN_OF_HAIR};!a ~5.4 M-13-6Q-17 14-13 38;!a- ~1 M-17 4L-12 7M-18 13L-13 16M-17 23L-12 26`,
  mohawk: 'a M0-37L3-34L4-20L0-17Z',
  hood: '<k M0-30Q20-26 19 16H0Z;a M0-35Q17-32 21-8L25 22L0 33V24L14 10Q17-12 0-19Z;a- ~1 M0-24Q18-18 18 12',
  cap: 'a M0-31L14-29L15-15H0Z;a- M0-19L15-17L13-13L0-12.6Z;silver o 0 -24 1.6',
  hat: 'a M0-33H10L13-19H0Z;b M0-22H12.6L13-19H0Z;a M0-20Q24-21 33-13Q16-16 0-14Z',
  helm: 'a M0-31C13-31 17-22 17-11L20-6L13-8L12-14H0Z;b ~2 M0-17H15;k ~1 M13-6L8 10',
  flighthelm: `a M0-32C14-32 18-20 17 4L12 7L12-13H0Z;b M0-32H3V-17H0Z;b o 10 -21 2.8
    gold M0-14H12V-9.6L0-10.6Z;k ~1.2 M13 5L5 11`,
  band: `a ${CROWN_OF_HAIR};b ~3 M0-17L13.6-15`,
  turban: 'a M0-35Q18-34 16-10L12-12L0-17Z;a- ~1 M0-20L14-26M0-27L10-32;b o 0 -21 2.2',
  headdress: '<a M0-40Q30-40 31-4L20 6H0Z;<b ~1.2 M10-20L18-35M12-14L28-20M12-6L28-3;b M0-31L13-25L14-12L0-19Z',
  mitre: 'a M0-42L9-36L19-38L14-14L0-18Z;b ~1.6 M0-20L14-16M0-38V-22',
  circlet: 'a M0-25L3-19L13-18V-15.6L0-15Z;b o 0 -18.4 1.4',
  horns: 'a M6-24Q13-28 13-38Q19-27 11.6-18Z',
  implant: 'a M12-16H18V-1H12Z;*b o 15 -9 .8',
};

/** What is held beside the head. */
export const PROPS: Readonly<Record<string, string>> = {
  saber: '!*a ~2 M24 27L39-44;!silver ~3.6 M21 41L24 27;!k o 22.4 35 4 4.4',
  guard: '!*a ~2 M-14 33L52-4;!silver ~3.6 M-26 40L-14 33;!k o -21 37 4.4',
  sabers: '*a ~1.8 M20 30L40-30;silver ~3.4 M17 40L20 30;k o 18 37 4',
  saberstaff: '!*a ~2 M-12 37L-62 52M12 30L62 14;!silver ~3.6 M-12 37L12 30;!k o 0 33 4.4',
  crossguard: '!*a ~2.2 M25 25L36-44M18 24L32 26;!slate ~4 M23 40L25 27;!k o 23.4 36 4.2',
  pistol: '!k M24 30L26 8L27.6-6H30L31 9L33 10L31 30L37 34L35 39Z;!silver ~1 M28.4 10L27.4 24;!a o 30 35 4.8',
  pistols: 'k M24 30L26 12L27.6 0H30L31 13L33 14L31 30L37 34L35 39Z;silver ~1 M28.4 13L27.4 25;a o 30 35 4.6',
  rifle: '!k ~6 M-26 46L14 30;!k ~2.8 M14 30L42 19M-6 32L6 27;!grey ~1 M-14 40L30 22.6;!a o 12 34 4.2',
  longrifle: '!<k ~2.4 M-20 30L-33-34;!<brown ~5 M-20 30L-26 0;!<grey ~2.6 M-31-3L-33-13',
  cannon: '!slate ~10 M-30 42L20 32;!k ~6 M20 32L42 27.6;!grey ~1.2 M-10 34L18 28.4;!*orange o 44 27 1.4',
  staff: '!a ~2.4 M27 130L30-26;!*b o 30 -28 2.2;!k o 28.6 30 4',
  spear: '!a ~2 M-26 130L-30-18;!silver M-30-38L-26-22L-30-16L-34-22Z;!k o -28.6 30 4',
  blade: '!silver M24 28L30-8L35-16L34-4L28 29Z;!a ~2.4 M20 27L32 30;!k o 25 34 4',
  orb: '!*a o -28 18 5;!k o -28 30 5 3.6',
  lightning: '*a ~.8 M24 32L30 20L26 14L36 2L33-6L42-18M30 20L40 16L44 6;pale o 24 34 4',
  datapad: '!k M-36 18L-18 20L-16 42L-34 40Z;!*a ~.5 M-32 24L-22 25M-31 29L-24 30M-31 34L-21 35',
  banner: '!<silver ~1.6 M-27 40V-36;!<a M-27-35L-52-30L-45-22L-53-13L-27-14Z',
  wrench: '!silver ~3.4 M26 40L31 12;!silver ~3 M28 2Q24 11 31 12Q38 13 37 4;!k o 27 33 4',
  jetpack: '<a M17 26V8L21 0L25 8V26Z;<b M17 10H25V13H17Z',
  pauldron: '!a M-9 17L-38 15L-41 26L-14 31Z',
};
