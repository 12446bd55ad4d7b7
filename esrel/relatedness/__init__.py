"""How related two words are: Chan, Hijikata and Nishida's method, and what beats it.

Start at `pairs`. Its concept vectors are `concepts`, over the formulas in `esa`. Its dense ones are `dense`,
which `embedding` learns.
"""
