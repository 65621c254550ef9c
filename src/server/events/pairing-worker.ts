import { swissTables } from '../../events/schedule.ts';

export default swissTables;
