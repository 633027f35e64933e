version: 1
game: ocean
languages: [java]
seed: format one
points:
  growth: 12
rulesOff: [random-placement]
manualRules:
  - id: style
    statement: The code is split into methods with clear names.
    points: 3
limits:
  cpuSeconds: 2
fixtures: []
detail: full
requireSandbox: false
ocean:
  readings:
    turn: [rescan]
    stop: [settle, all-large, between]
  strictOutput: true
