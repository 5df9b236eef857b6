<script lang="ts">
  import 'farkle-board/portal';
  import 'farkle-board/svelte';
</script>

<game-record game="farkle" label={(group) => group.variant}></game-record>
<game-backup messages={{ copy: 'Copy' }}></game-backup>
