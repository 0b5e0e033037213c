---
draw: S*
moves: [d7xg7]
final: B|LoL*FoF*2M#L#/MoM*Co3C*L^/6C#F#/6C^F^/P^S^6/P#S#6/K^V^2S*SoV*Vo/K#V#2P*PoK*Ko
result: unfinished
