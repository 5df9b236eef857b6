<script setup lang="ts">
import 'farkle-board/vue';
import { ref } from 'vue';

const dice = ref<number[]>([]);
</script>

<template>
  <farkle-board
    level="expert"
    first-player="computer"
    :rules="{ preset: 'standard' }"
    @farkle-roll="(event) => (dice = event.detail.dice)"
  >
    Farkle, a dice game. It needs JavaScript.
  </farkle-board>
  <output>{{ dice.join(' ') }}</output>
</template>
