# What a mystery token gives, by its 3d6. A gun comes loaded, and `rounds` counts the loaded ones.
3: {card: rifle_rounds, rounds: 4}
4: {card: shotgun_rounds, rounds: 4}
5: {card: pistol_rounds, rounds: 6}
6: {card: moonshine}
7: {card: sharps_carbine, rounds: 4}
8: {card: coach_gun, rounds: 4}
9: {card: buffalo_rifle, rounds: 4}
10: {card: shotgun, rounds: 4}
11: {card: dynamite}
12: {card: horse}
13: {card: pick_axe}
14: {card: moonshine}
15: {card: dynamite}
16: {card: horse}
17: {card: throwing_knife}
18: {card: winchester, rounds: 13}
