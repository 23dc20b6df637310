<!-- What validation finds, and the rules that it goes by. -->
<script setup lang="ts">
import { nextTick, toRefs } from 'vue';
import { useEditor } from './editor';

const RULE_CHOICES = [
  ['levelCost', ['cumulative', 'linear']],
  ['skillPointFormula', ['as-written', 'bracketed']],
  ['innateLevels', ['allowance', 'skill-points', 'free']],
] as const;

const editor = useEditor();
const { findings, words } = toRefs(editor);

async function goTo(path: string): Promise<void> {
  if (/\.(min|max)$/.test(path)) editor.showLimits = true;
  await nextTick();
  const input = document.getElementById(path.startsWith('description') ? 'description' : path);
  input?.closest('details')?.setAttribute('open', '');
  input?.scrollIntoView({ block: 'center' });
  input?.focus();
}

function setRule(rule: string, { target }: Event): void {
  editor.rules = { ...editor.rules, [rule]: (target as HTMLSelectElement).value };
}
</script>

<template>
  <section class="findings panel" :aria-label="words.findings">
    <h2>{{ words.findings }}</h2>
    <ul aria-live="polite">
      <li v-if="!findings.length" class="hint">{{ words.noFindings }}</li>
      <li v-for="{ code, severity, path, message } in findings" :key="code + path">
        <button type="button" :class="severity" @click="goTo(path)">
          <b>{{ words[severity] }}.</b> {{ message }}
        </button>
      </li>
    </ul>
    <button
      v-if="findings.some(({ code }) => code === 'counter-differs' || code === 'repeat-disagrees')"
      type="button"
      @click="editor.recalculate"
    >
      {{ words.recalculate }}
    </button>
    <details>
      <summary>{{ words.rules }}</summary>
      <label v-for="[ rule, choices ] in RULE_CHOICES" :key="rule" class="field">
        {{ words[rule] }}
        <select :value="editor.rules[rule]" @change="setRule(rule, $event)">
          <option v-for="choice in choices" :key="choice" :value="choice">
            {{ words[choice] }}
          </option>
        </select>
      </label>
    </details>
  </section>
</template>
