import './full-depth.js';
import '../node/cli.test.js';
import '../node/game/dice.test.js';
import '../node/game/properties.test.js';
import '../node/game/saved-game.test.js';
import '../node/game/scoring.test.js';
import '../node/game/table.test.js';
