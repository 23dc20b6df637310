import { type Ref, ref } from 'vue';

export interface Problem {
  /** Why the last attempt failed, or '' if it did not. */
  readonly problem: Ref<string>;
  /** Runs the action. If it throws, `problem` is `lead`, such as "Cannot open a.wgw", and the cause. */
  readonly attempt: (lead: string, action: () => unknown) => Promise<void>;
}

export function useProblem(): Problem {
  const problem = ref('');
  async function attempt(lead: string, action: () => unknown): Promise<void> {
    problem.value = '';
    try {
      await action();
    } catch (error) {
      problem.value = `${lead}. ${(error as Error).message}`;
    }
  }
  return { problem, attempt };
}
