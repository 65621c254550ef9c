export { doWork as default } from '../../sim/work.ts';
