/** A power of two. */
export const BUCKETS = 1024;

/**
 * A ring of first-in, first-out lists of integers. The first `BUCKETS` nodes are the lists' heads,
 * and each node is a pair: the next node, then the entry.
 */
export class BucketQueue {
  size = 0;
  private nodes = new Int32Array(BUCKETS * 16);
  private tails = new Int32Array(BUCKETS);
  private used = BUCKETS * 2;
  private free = 0;

  constructor() {
    for (let bucket = 0; bucket < BUCKETS; bucket++) this.tails[bucket] = bucket * 2;
  }

  has(bucket: number): boolean {
    const slot = bucket & (BUCKETS - 1);
    return this.tails[slot] !== slot * 2;
  }

  push(bucket: number, entry: number): void {
    const slot = bucket & (BUCKETS - 1);
    const node = this.free || this.addNode();
    const { nodes, tails } = this;
    this.free = nodes[node];
    nodes[node + 1] = entry;
    nodes[tails[slot]] = node;
    tails[slot] = node;
    this.size++;
  }

  pop(bucket: number): number {
    const slot = bucket & (BUCKETS - 1);
    const { nodes, tails } = this;
    const node = nodes[slot * 2];
    nodes[slot * 2] = nodes[node];
    if (tails[slot] === node) tails[slot] = slot * 2;
    nodes[node] = this.free;
    this.free = node;
    this.size--;
    return nodes[node + 1];
  }

  /** Drops what is left, which lies in this bucket and those after. */
  clear(bucket: number): void {
    for (; this.size; bucket++) while (this.has(bucket)) this.pop(bucket);
  }

  private addNode(): number {
    if (this.used === this.nodes.length) {
      const nodes = new Int32Array(this.used * 2);
      nodes.set(this.nodes);
      this.nodes = nodes;
    }
    this.used += 2;
    return this.used - 2;
  }
}
