<script setup lang="ts">
import 'farkle-board/portal';
import 'farkle-board/vue';
</script>

<template>
  <game-record game="farkle" :label="(group) => group.variant" />
  <game-backup :messages="{ copy: 'Copy' }" />
</template>
