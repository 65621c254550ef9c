import { TokenBucket } from 'limiter';

/** `burst` at once, and `rate` for each `interval` in the long run. The library's buckets start empty. */
export function fullBucket(rate: number, interval: 'second' | 'hour', burst = rate): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: rate, interval });
  bucket.content = burst;
  return bucket;
}

export const isFull = (bucket: TokenBucket): boolean => bucket.getWaitTime(bucket.bucketSize) === 0;
