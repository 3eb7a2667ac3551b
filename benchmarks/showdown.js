// Prints the moves a second that Pokémon Showdown's simulator plays in duels, set-up included.
// Usage: node showdown.js SECONDS, with @pkmn/sim on NODE_PATH.
const { Battle } = require("@pkmn/sim");

function duel(number) {
  const battle = new Battle({ formatid: "gen9customgame", seed: [1, 2, 3, number % 65536] });
  for (const side of ["p1", "p2"]) {
    // Much HP and one weak attack make a long duel.
    battle.setPlayer(side, { team: [{ species: "Snorlax", ability: "Immunity", moves: ["pound"] }] });
  }
  while (!battle.ended) battle.makeChoices();
  return battle.log.filter((entry) => entry.startsWith("|move|")).length;
}

duel(0); // The game's data loads on first use.
const began = Date.now();
let moves = 0;
for (let number = 1; Date.now() - began < 1000 * Number(process.argv[2]); number++) moves += duel(number);
console.log(moves / ((Date.now() - began) / 1000));
