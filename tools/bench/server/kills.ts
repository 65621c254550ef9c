/** Kills a site at any moment, and lets its clients carry on as pages do. */
import type { Site } from './site.ts';

export class Kills {
  count = 0;
  private readonly site: Site;
  private restarting: Promise<void> | undefined;

  constructor(site: Site) {
    this.site = site;
  }

  async kill(): Promise<void> {
    while (this.restarting) await this.restarting;
    this.count++;
    this.restarting = this.site
      .stop('SIGKILL')
      .then(() => this.site.start())
      .finally(() => {
        this.restarting = undefined;
      });
    await this.restarting;
  }

  /** Runs `job` again whenever a kill has cut it short. Any other failure is thrown. */
  async outlast<T>(job: () => Promise<T>): Promise<T> {
    for (;;) {
      while (this.restarting) await this.restarting;
      const before = this.count;
      try {
        return await job();
      } catch (error) {
        if (this.count === before) throw error;
      }
    }
  }
}
