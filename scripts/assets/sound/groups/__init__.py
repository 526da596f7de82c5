"""One package for each folder of assets/; catalogue.py finds them and their modules.

A module offers EFFECTS, a list of catalogue.Effect, or PIECES, a list of score.Piece, or both.
All but Outbreak is in the scale of D major, and its effects keep to D, E, F#, A and B, which suit
any chord in that key, unless they are meant to jar. Outbreak is in E minor, and adds G.
"""
