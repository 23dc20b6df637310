import { type ComputedRef, computed, ref, shallowRef } from 'vue';

export interface History<State> {
  readonly state: ComputedRef<State>;
  readonly canUndo: ComputedRef<boolean>;
  readonly canRedo: ComputedRef<boolean>;
  /** Changes in a row with the same `gesture`, such as the moves of one drag, undo as one. */
  readonly record: (state: State, gesture?: unknown) => void;
  /** -1 undoes, and 1 redoes. */
  readonly travel: (steps: number) => void;
}

export function useHistory<State>(initial: State): History<State> {
  const states = shallowRef([initial]);
  const position = ref(0);
  let lastGesture: unknown;

  function record(state: State, gesture?: unknown): void {
    if (gesture === undefined || gesture !== lastGesture) position.value++;
    states.value = [...states.value.slice(0, position.value), state];
    lastGesture = gesture;
  }

  function travel(steps: number): void {
    if (position.value + steps in states.value) position.value += steps;
    lastGesture = undefined;
  }

  return {
    state: computed(() => states.value[position.value]),
    canUndo: computed(() => position.value > 0),
    canRedo: computed(() => position.value < states.value.length - 1),
    record,
    travel,
  };
}
