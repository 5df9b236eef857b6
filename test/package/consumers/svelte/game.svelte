<script lang="ts">
  import 'farkle-board/svelte';

  let dice: number[] = $state([]);
</script>

<farkle-board
  level="expert"
  first-player="computer"
  rules={{ preset: 'standard' }}
  onfarkle-roll={(event) => (dice = event.detail.dice)}
>
  Farkle, a dice game. It needs JavaScript.
</farkle-board>
<output>{dice.join(' ')}</output>
