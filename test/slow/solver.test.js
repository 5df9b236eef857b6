import './full-depth.js';
import '../node/solver/last-round.test.js';
import '../node/solver/mixtures.test.js';
import '../node/solver/penalty.test.js';
import '../node/solver/plain-solver.test.js';
import '../node/solver/tuned-solver.test.js';
import '../node/tables/table-format.test.js';
