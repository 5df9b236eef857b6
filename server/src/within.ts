/** A host's hook may never return. */

export async function within<Result>(ms: number, work: Result): Promise<Awaited<Result>> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer within ${ms} ms`)), ms).unref();
  });
  return await Promise.race([work, late]).finally(() => clearTimeout(timer));
}
