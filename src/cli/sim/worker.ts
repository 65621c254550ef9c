export { playTask as default } from '../../sim/task.ts';
